"""The Play view: whole games, between people and bots."""
