# What is printed for Martian Colonists, in English. common.yaml explains the sections, and the
# booklet's text is in rules/colonists.md.
things:
  tower: towers
  dome: domes
  pawn: pawns
  tile: tiles
  building: buildings
  resource: resources
  element: elements
  territory:

texts:
  world: Mars
  story: >-
    You are settling {world}. Your towers gather resources whenever the dice favour their land, and
    you spend those on more towers, better towers and new ground.

names: [air, earth, ether, fire, water]

messages:
  credit: Martian Colonists was designed by Chris Johnson.
  kit.least: If you own pyramids, dice, coins and pawns, print only {pages}.
  needs: To play, you also need an ordinary die for each colour, and a bag or a box to draw tiles from.
  amount: "{number} {element}"

  layout.title: Starting layout
  layout.subtitle: ["A starting layout for {n} piecepack", "A starting layout for {n} piecepacks"]
  layout.table: Lay out these {number} tiles
  layout.square: "{number} of each number, face up. No two alike adjoin."
  layout.brick: "{number} of each number, face up, with every other row half a tile to the right. No two alike adjoin."
  layout.bag: Put the other {number} in the bag
  layout.seed: Layout {seed}. Another seed gives another; any with well-spread numbers will do.
  layout.instructions: Keep this page whole. It shows which tiles start on the table and which in the bag.

  tiles.title: Tiles
  tiles.skip: skip if you own piecepacks
  cards.title: Resource cards
  cards.instructions: Each quarter of a card is one resource.
  cards.skip: skip if you own an Aquarius deck
  stand-ins.instructions: >-
    Domes may stay square. Fold each pawn into a tent. Glue the numbers on to ordinary dice, or use
    dice of different colours as they are and read a 6 as 0.
  stand-ins.skip: skip if you own pyramids, piecepacks and dice

  aids.instructions: >-
    Cut from mark to mark, and give one to each player. Cut the markers from under the score track.
  aids.step.roll: 1. Roll all the dice
  aids.earn: "**A tower earns a card** if its die shows its tile's number."
  aids.earn.upgraded: "**Upgraded,** it earns {number}."
  aids.match: "**Half the dice match?** If hands differ, the largest discard one and the smallest earn one."
  aids.step.act: 2. Then, in any order
  aids.move: "**Move** your pawn one tile, once."
  aids.build: "**Build** by your buildings. One dome a turn."
  aids.upgrade: "**Upgrade** a tower from an earlier turn."
  aids.discover: "**Discover** by your tower, touching {number}+ tiles."
  aids.trade: "**Trade** cards at any time."
  aids.room: "**A tile** holds {things} things: at most {most} buildings, and at most {most} pawns."
  aids.players: Players
  aids.hand-limit: Hand limit
  aids.target: The first to {target} wins.
  track.title: Score track
  track.target: Victory
  track.quick: Quick game
  costs.title: Costs
  costs.dome: "**Dome:** {number} of one element, in at most {cards}."
  costs.territory: "**Territory:** {number} of one element, in at most {cards}."
  costs.towers: "**Tower** or upgrade, by its base:"
  costs.tower: "**{colour}:** {cost}"

  # A catalogue needs these only if its pack has the rule, or the cards, that their keys name.
  house.finish-round.true.aid: At {target}, finish the round.
  house.finish-round.true.track: Last round
  house.wild.aid: "**A wild quarter** is any one resource."
  house.wild.name: wild

  example.cards: "From the left: {cards}."
  example.roll: >-
    The {a} player's tower, whose base is {b}, stands on a {first}. The {b} die shows {rolled}, so the
    {a} player is owed {a_owed}. The other tower needs a {second}, so the {b} player is owed {b_owed}.
  example.nothing: nothing
  example.die: "{letter} die"
  example.showing: one showing {elements}
  example.payment: "{cards}: {shown}"
  example.either: "{one}; or {other}"
  example.pay: For the {colour} tower you could pay {ways}. Anything beyond {cost} is lost.
  example.overpay: Whatever you pay beyond a cost is lost.

  # When the studio refuses a move, it quotes the line of the booklet's reference that names the
  # rule. These rules are only named there, on a line about another, so it quotes these.
  rule.turn.order: Players take their turns in order.
  rule.hand.limit: No draw or trade may take a hand past the hand limit.
  rule.bank.none: Cards are traded only with other players.
  rule.bank.cards: The bank takes exactly its price.
  rule.draw.empty: With no pile and no discards, owed cards must wait.
  rule.pay.cards: Domes and territory must be paid for with only a few cards.
  rule.pieces.large: Each tower needs a large pyramid of its colour from the pool.
  rule.pieces.small: Each new tower needs one of the player's small pyramids.
  rule.pieces.medium: Each upgrade needs one of the player's medium pyramids.
  rule.pieces.domes: A player can build only as many domes as they have pieces for.
  rule.upgrade.tower: Players upgrade only their own basic towers.
