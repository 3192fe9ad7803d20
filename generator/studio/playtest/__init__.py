"""The Playtest view."""
