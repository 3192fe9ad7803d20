"""Bots, findings and tuning for Barrakesh Express."""
