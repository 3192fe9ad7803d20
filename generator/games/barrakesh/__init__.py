"""Barrakesh Express, by Matthew Rogers."""
