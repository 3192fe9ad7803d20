"""Every printed word: the English, its translations, and a pack's own names for things."""
