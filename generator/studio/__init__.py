"""A local page for scoring a game by clicking, and editing a pack by dragging."""
