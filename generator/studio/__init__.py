"""A local page for playing and scoring games, and for editing, printing and playtesting packs."""
