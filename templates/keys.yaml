# What an editor shows for the keys that every game has. A game's own are in its pack/keys.yaml.
schema: Where an editor finds this schema, for a JSON file.
format: The version of the file format.
game: Which game the file is for.
pack: The pack that this game was played with. Give a bundled one's name, or a path from this file's folder.
edition: The name of the pack's edition that this game was played on, as printed on its pieces.
turn_order: The players' names in the order in which they took turns, so that a playtest can count wins by seat.
fingerprint: Which version of the pack this game was played with. Leave it as gen wrote it, or leave it out.
title: The name that is printed on every component.
font: A TrueType or OpenType file in the pack's folder, or a list of them, for letters that the bundled fonts lack.
theme: A bundled theme, or one under templates/themes in the pack's folder.
author: Who made this pack, to be credited beside the game's designer.
dedication: An inscription for the board's title panel, the booklet's cover and the box, of up to 200 characters on 6 lines.
language: The code of the language to print in, such as de or fr, or one under templates/languages.
words: "The pack's own words in print, by the word or phrase that each replaces. Those for another language go under its code."
art: A PNG, JPEG, WebP, HEIC, AVIF or SVG file in the pack's folder, for each thing that is to have your own picture.
rules: Switches for the rules. Any that is left out has its usual value.
players: Who is playing; in a record, in turn order.
setup: What chance brought before the first move.
moves: Each has "player" and one action.
player: Who makes the move.
decks: Cards or tokens of the pack's own. They are printed, but the referee and the bots do not play them.
stock: The deck's size. It is card, slip, tile, token, or millimetres such as "44 x 67" or "25 round".
sheet: The sheet of the workbook that has the cards, if it is not named as the deck is.
layout: A YAML file of boxes in the pack's folder, or one of ours, which are card, slip, tile and token.
back: A picture for the deck's back.
text: Words for its face, in quotes. They may have **bold**, *italic* and the game's signs between colons.
