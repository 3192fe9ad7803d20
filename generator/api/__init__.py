"""The jobs that the library, the commands and the studio offer, for any game."""
