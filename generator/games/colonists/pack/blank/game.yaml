# The least that a colony must say. After an edit, run: gen validate FOLDER
format: 1
game: colonists
title: My colony
elements: [fire, water]

# A card shows one, two or four elements, and each quarter of it is one resource.
cards:
  - {shows: [fire], count: 6}
  - {shows: [water], count: 6}
  - {shows: [fire, water], count: 12}

buildings:
  dome: {any: 2, max_cards: 2}
  territory: {any: 4, max_cards: 4}
  towers:
    red: {fire: 4}
    blue: {water: 4}
    green: {fire: 2, water: 2}

# All that is printed is yours to change. Files that you name are in this folder.
# author: Your Name
# language: de
# theme: poster
# font: MyFont.otf
# words: {dome: longhouse, domes: longhouses, world: Vinland}
# art: {tile 3: forest.jpg, cover: cover.jpg}
