"""The numbers that the rules fix. The referee, the bots, the booklet and the aids all use these."""

PLAYERS = range(2, 9)
PIECEPACKS = range(1, 4)
PLAYERS_PER_PIECEPACK = 4
NUMBERS = range(6)
"""What a tile or a die can show."""
TILES_PER_NUMBER = 4
"""In one piecepack."""

LARGES_PER_COLOUR = 5
CAPS = 5
"""A player's small pyramids, and their medium ones."""
DOMES = 6

QUARTERS = 4
"""C1: the resources on a card."""
NEIGHBOURS = {"square": 8, "brick": 6}
"""C3: the places that adjoin one, in each grid."""
MOST_TOUCHED_AT_FIRST = 3
"""By any place beside the starting tiles, in either grid."""
THINGS_PER_TILE = 4
MOST_OF_A_KIND = 3
"""C4: buildings, or pawns, on one tile."""

BASIC_CARDS, UPGRADED_CARDS = 1, 2
"""C5: what a tower earns when its die shows its tile's number."""
BASIC_POINTS, UPGRADED_POINTS = 1, 2
HIGHEST_SCORE = CAPS * (BASIC_POINTS + UPGRADED_POINTS)
