"""The Drafting view."""
