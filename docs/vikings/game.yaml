format: 1
game: colonists
title: Vinland
theme: poster
author: Pyramid Press
elements: [fish, timber, iron, wool, mead]

words:
  story: >-
    Your ships have reached Vinland. Watchtowers gather goods whenever the dice favour their
    land, and you spend those on more of them, taller ones and new ground.
  tower: watchtower
  towers: watchtowers
  dome: longhouse
  domes: longhouses
  pawn: scout
  pawns: scouts

art:
  cover: art/cover.svg
  emblem: art/ship.svg
  dome: art/longhouse.svg
  mead: art/horn.svg
  tile back: art/shield.svg
