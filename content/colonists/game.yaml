# Martian Colonists, a game by Chris Johnson.
# The files in this folder are read together. After an edit, run: gen validate FOLDER
format: 1
game: colonists
title: Martian Colonists

# Any names will do. Usual ones such as fish or wood have emblems, and others get a heraldic one.
elements: [air, earth, ether, fire, water]

rules:   # a copy made by "gen new" lists and explains every switch
  grid: square
  dice_event: true
  target: 13

# All that is printed is yours to change. Files that you name are in this folder.
# author: Your Name                            # credited beside the designer
# dedication: For Anna                         # an inscription, on the cover and the box
# language: de                                 # en, de, fr; "gen translate" starts another
# theme: poster                                # atlas, poster, night, or one in templates/themes
# colours: {fire: "#e2571e", red: "#c1121f"}   # recolour an element or a tower; keep the quotes
# font: [MyFont.otf, Fallback.ttf]             # one font, or several
# words:                                       # any thing, element, colour or phrase
#   dome: longhouse
#   domes: longhouses
#   world: Vinland                             # or "story" for the whole opening
# art:                                         # PNG, JPEG or SVG
#   fire: torch.png                            # any element
#   tile 3: forest.jpg                         # any tile number
#   cover: fjord.jpg                           # also emblem, dome, card back and tile back
# decks:                                       # cards of your own; "gen layout" gives their look
#   - {name: Storms, cards: [{title: Dust devil, text: Discard a card., count: 3}]}
# To rewrite the booklet, run "gen booklet FOLDER", and edit the file that it writes.
