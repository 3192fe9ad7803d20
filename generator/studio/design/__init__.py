"""The Design view."""
