"""Finding, loading, checking, copying and editing packs, for any game."""
