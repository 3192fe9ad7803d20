"""Pieces and boards in; sheets with their marks out. It knows no game."""
