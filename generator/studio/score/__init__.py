"""The Score view."""
