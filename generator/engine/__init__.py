"""What any game is: moves and their errors, replay, verdicts and options. It knows no game."""
