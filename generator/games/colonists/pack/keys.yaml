# What an editor shows for each key, by way of gen schema. "play" is for positions and records.
pack:
  colours: A colour for any element or tower, such as "#c1440e", with the quotes.
  elements: The names of the resources.
  cards: The resource cards. In a deck of your own, a list of cards or the name of a spreadsheet.
  name: The deck's name, for its back.
  colour: The deck's colour, such as "#c1440e", with the quotes.
  shows: One, two or four elements. Write wild for one that stands for any.
  count: How many of this card the deck has.
  buildings: What things cost.
  dome: The cost of a dome.
  territory: The cost of a new tile.
  any: So much of any one element.
  max_cards: The most cards that may pay for it.
  towers: "Each colour's cost, such as red: {fire: 2, air: 2}."
play:
  colours: Every colour that has a die, owned or not.
  piecepacks: Sets of 24 tiles.
  target: The score that wins, in place of the pack's.
  tiles: The tiles' numbers, row by row, with . for a gap.
  name: The player's colour.
  pawn: The pawn's place, as [x, y] from [0, 0] at the top left.
  domes: Their places, each as [x, y].
  towers: The player's towers.
  at: A place, as [x, y].
  colour: The colour of the large pyramid.
  upgraded: Whether it has a medium cap.
  hands: Each player's cards, such as air/fire.
  settle: The place of the first tower.
  dome: The place of a new dome.
  pay: The cards that are spent.
  roll: "Each die's number, such as {red: 3, blue: 0}."
  draw: The cards, in the order drawn.
  discard: The cards that are given up.
  trade: The other player.
  give: The cards that "player" hands over.
  get: The cards that "player" receives.
  bank: With the rule bank_trade, the cards that are paid for the one in "get".
  tower: The place of a new tower.
  upgrade: The place of the tower to upgrade.
  discover: The place of a new tile.
  number: The number on the new tile.
  end: true, to end the turn.
