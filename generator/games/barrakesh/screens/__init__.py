"""Barrakesh Express in the studio."""
