"""What the games' screens in the studio are made of."""
