"""Martian Colonists, by Chris Johnson."""
