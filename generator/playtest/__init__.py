"""Content in; games played by bots, and what they show, out."""
