"""Bots and findings for Martian Colonists."""
