# What is printed for Barrakesh Express, in English. common.yaml explains the sections, and the
# booklet's text is in rules/barrakesh.md.
things:
  route: routes
  city: cities
  goal: goals
  slip: slips
  square: squares
  railway: railways
  train: trains
  anchor: anchors
  stash: stashes
  planet:

# The line of the booklet that ends our story, and that follows a pack's own.
winning: The highest score wins.

# One that ends in ".mars" is used in place of the other on a map whose name is Mars.
texts:
  world: the land
  world.mars: the dry sea beds of Mars
  story: >-
    Railways are spreading over {world}. Collect cards, spend them on routes, and join the cities on
    your secret goal slips before your rivals take the line that you need. The highest score wins.
  ice: Ice
  ice.mars: Polar ice
  highland: Highlands
  highland.mars: High plateau
  upland: Uplands
  desert: Desert
  sea: Sea
  sea.mars: Dry sea bed

names: [clubs, diamonds, hearts, spades, Mars, The railways of the dry seas]

messages:
  credit: Barrakesh Express was designed by Matthew Rogers.
  credit.map: This map is by {author}.
  credit.mars: This map is not the published one.
  kit.least: If you own pyramids and a deck of cards, print only {pages}.
  needs: >-
    To play, {players} people also need a stash of Looney Pyramids each, in their own colour, and a
    deck of cards with both jokers. Both can be printed from this kit.
  count.pip: ["{n} pip", "{n} pips"]
  any-suit: any one suit

  cartouche.game: Barrakesh Express
  cartouche.designer: A game by Matthew Rogers
  cartouche.author: Map by {author}
  key.suit: Pay in the suit shown. Colours are suits, not players
  key.any: "O: pay in any one suit"
  key.exactly: Cover with exactly these pips
  key.at-least: Cover with at least these pips
  key.loop: "Round the planet: {points}"
  key.sizes: Small 1 pip, medium 2, large 3
  ground.land: Farmland
  ground.forest: Forest
  ground.moor: Moor, tundra
  ground.scrub: Dry grass
  ground.snow: Snow
  signpost: to {city}
  compass.north: N
  compass.south: S
  compass.east: E
  compass.west: W
  board.more-room: "The map is much easier to read on {number} sheets: make the kit with {option}."

  slips.title: Goal slips
  slips.terms: "won if joined,\nlost if not"
  slips.stock: The slips also fit {stock} business cards, which need no cutting.
  slips.blanks: Blank slips are for goals of your own; leave them out of the game.

  cards.title: Playing cards
  cards.skip: skip if you own a deck with two jokers
  cards.index.ace: A
  cards.index.jack: J
  cards.index.queen: Q
  cards.index.king: K
  cards.index.joker: JOKER
  cards.highest: the highest number card
  cards.worth.held: Worth {worth} in {suit} that you hold
  cards.worth.paid: Worth {worth} in {suit} that you pay
  stand-ins.skip: skip if you own pyramids

  aids.instructions: Cut from mark to mark. Give each player a summary, and keep the score sheets for the end.
  aids.skip: skip if everyone knows the game
  aids.turn: On your turn, do one
  aids.draw: "**Draw a card,** from the row or the deck."
  aids.claim.exactly: "**Claim a route.** Pay its cost in its suit, or any one suit for O. Cover it with exactly its pips."
  aids.claim.at-least: "**Claim a route.** Pay its cost in its suit, or any one suit for O. Cover it with at least its pips."
  aids.goals: "**Draw {number} goals,** and keep any or none."
  aids.cost-to: Cost to
  aids.pips: Pips
  aids.values: Card values
  aids.anchor.held: "**The anchor** is the suit's highest number card in your hand. An ace is 1."
  aids.anchor.paid: "**The anchor** is the suit's highest number card that you pay. An ace is 1."
  aids.card: Card
  aids.times-anchor: × anchor
  aids.jack: Jack
  aids.joker: Joker
  aids.queen: Queen
  aids.king: King
  aids.end: The end
  aids.finish: "**Finish the round** in which someone places a last pyramid, or nobody can go on."
  aids.score: "**Score** {stash}, less pips not played, plus goals joined, less goals not joined."
  aids.score.loop: >-
    **Score** {stash}, less pips not played, plus goals joined, less goals not joined, plus {bonus}
    for a loop round the planet.
  score.title: Score sheets
  score.player: Player
  score.stash: Start with
  score.unplayed: Pips not played
  score.joined: Goals joined
  score.failed: Goals not joined
  score.loop: "{bonus} round the planet"
  score.total: Score

  example.anchor: the anchor
  example.hand: The anchor is {anchor}, so this hand is worth {worth}.
  example.worth: worth {worth}
  example.square: "{way} costs {cost} in {suit}, and takes {pips}."
  example.payment: "Holding the queen, 6 and 3, you could pay the {cards}, worth {worth}."
  example.queen: queen
  example.stacks: Ways to cover a square of {pips}.
  example.way: "{first} to {second}"
  example.left: You end with {pips} unplayed.
  example.joined: You have joined {won}.
  example.mixed: You have joined {won}, but not {lost}.
  example.failed: You have not joined {lost}.
  example.pyramids-left: Pips not played
  example.loop: Round the planet

  # Each starts with the key of a house rule's sentence, and is printed only under that rule.
  house.jokers.needs:
    - >-
      To play, {players} people also need a stash of Looney Pyramids each, in their own colour, and a
      deck of cards with {n} joker. Both can be printed from this kit.
    - >-
      To play, {players} people also need a stash of Looney Pyramids each, in their own colour, and a
      deck of cards with {n} jokers. Both can be printed from this kit.
  house.jokers.0.needs: >-
    To play, {players} people also need a stash of Looney Pyramids each, in their own colour, and a
    deck of cards without jokers. Both can be printed from this kit.
  house.jokers.skip: ["skip if you own a deck with {n} joker", "skip if you own a deck with {n} jokers"]
  house.jokers.0.skip: skip if you own a deck, and take out its jokers
  house.cards-a-turn.aid: "**Draw {number} cards,** each from the row or the deck."
  house.goals-drawn.aid: "**Draw a goal,** and keep it or not."
  house.longest-route-bonus.aid: "**Add {bonus}** for the longest route, in pips."
  house.longest-route-bonus.score: "{bonus} longest route"
  house.longest-route-bonus.label: Longest route
  house.longest-route-bonus.example: Your longest route has {pips}, and nobody has a longer one.

# Each line of the booklet that has been reworded, with its wordings from the first.
reworded:
  - - >-
      A route is a line between two cities, with a square on it. The square shows a cost, a suit,
      and a triangle for each pip.
    - >-
      A route is a line between two cities, with a square on it. The square shows a cost, a suit,
      and a triangle for each pip. A route's colour is its suit and not a player's, so anyone may
      claim it.
  - - An O square.
    - An O square. The letter O stands for any suit.
  - - You may pass only when none of the three is possible. To draw goals and keep none is not to pass.
    - >-
      You may pass only when none of the three is possible. Drawing goals counts as your turn, even
      if you keep none.
