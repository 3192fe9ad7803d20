"""Positions, records and hands, read and written in the game's notation."""
