# What an editor shows for the keys that every game has. A game's own are in its pack/keys.yaml.
schema: Where an editor finds this schema, for a JSON file.
format: The version of the file format.
game: Which game the file is for.
pack: The pack that this game was played with. Give a bundled one's name, or a path from this file's folder.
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
