"""A pack's own words and pictures on pieces: layouts, marked-up text, and whole decks."""
