"""What any game's printed parts are made of: themes, booklets, aids and pyramids."""
