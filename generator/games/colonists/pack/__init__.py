"""A pack's keys, and the checks that turn its values into content."""
