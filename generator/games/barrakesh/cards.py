"""The playing cards."""

# Ace to ten, then jack, queen, king and two jokers on an anchor of ten.
WHOLE_SUIT = sum(range(1, 11)) + (1 + 2 + 3 + 2) * 10
