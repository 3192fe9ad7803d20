"""Martian Colonists in the studio."""
