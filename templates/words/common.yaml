# What is printed for any game, in English. Each game has a file like this of its own.
#
#   things    what a pack's "words" may rename, singular and plural
#   texts     what a pack's "words" may replace whole
#   names     what a pack may call things, and a catalogue then translates
#   messages  the rest. {this} is filled in, a list is singular and plural, and **this** is bold
#   reworded  for each line of the game's booklet that has been reworded, a list of all its
#             wordings from the first. Catalogues know a message by its key, so never rename one
#   instead   for a message that is newer than some catalogues, what those print in its place: the
#             key of an older message, or a text with no words
names: [red, blue, green, yellow, black, light blue, orange, purple, clear, white]

instead:
  kit.least: ""
  kit.sides.one: ""
  kit.game: "{pages}"
  kit.stand-ins: "{pages}"
  kit.backs: "{pages}"
  kit.extras: "{pages}"
  kit.backs-of: backs.title
  kit.stock.paper: kit.on.paper
  kit.stock.card: kit.on.card

messages:
  list.and: "{others} and {last}"
  list.or: "{others} or {last}"
  range: "{first} to {last}"
  number.0: none
  number.1: one
  number.2: two
  number.3: three
  number.4: four
  number.5: five
  number.6: six
  number.7: seven
  number.8: eight
  number.9: nine
  number.10: ten
  times.1: "{what}"
  times.2: twice {what}
  times.more: "{number} times {what}"
  count.card: ["{n} card", "{n} cards"]
  count.point: ["{n} point", "{n} points"]

  footer: "{game} · {title} · print at 100%"
  footer.sheet: "{part}, sheet {number} of {count}"
  footer.back: "{title}, back"
  footer.poster: "{part}, poster"
  footer.turn-over: "{title}, turn over like a page"
  footer.flip-long: "{title}, flip on the long edge"
  footer.flip-short: "{title}, flip on the short edge"
  footer.fold: "{title}, fold, glue, then cut"
  ruler.metric: 50 mm
  ruler.inches: 2 in

  kit.name: Kit
  kit.title: Putting the kit together
  kit.scale: >-
    Print on {paper} at 100% (“actual size”), never “fit to page”. The ruler on each sheet that you
    cut should measure 50 mm above its line and 2 inches below it.
  kit.sides.one: Print on one side.
  kit.sides.none: >-
    Print on one side. Where a part’s last pages are backs, stop after its fronts, turn each sheet
    over like a page and feed it in again, in the same order.
  kit.sides.long: Print on both sides, flipping on the long edge. Some backs are blank on purpose.
  kit.sides.short: Print on both sides, flipping on the short edge. Some backs are blank on purpose.
  kit.sides.manual: >-
    Print on one side, a part at a time. Where a part has backs, stop after its fronts, turn the
    stack over like a page and feed it in again: the backs come last sheet first.
  kit.sides.fold: >-
    Print on one side. Where a sheet has fronts and backs, fold it along the dash-dot line and glue
    it before cutting.
  kit.on.paper: "On plain paper: {pages}"
  kit.on.card: "On card: {pages}"
  kit.game: "The game: {pages}"
  kit.stand-ins: "Stand-ins, for pieces that you do not own: {pages}"
  kit.backs: "Backs, for card that shows through: {pages}"
  kit.extras: "Extras, if you like: {pages}"
  kit.backs-of: "{part}: backs"
  kit.stock.paper: "{pages}, on plain paper"
  kit.stock.card: "{pages}, on card"
  kit.page: page {number}
  kit.pages: pages {first}–{last}
  kit.with-backs: "{pages}, with the backs on {backs}"
  kit.optional: "{pages}; {skip}"
  cutting: Cut from mark to mark, once any backs are printed.
  author: This edition is by {author}.

  edition.name: edition {name}
  edition.draft: draft

  changes.title: "Changes"
  changes.subtitle: "What to print again, from {old} to {new}"
  changes.picked: "Replacement pieces"
  changes.none: "No piece has changed, so there is nothing to print."
  changes.examples: Only the examples have changed, so the old copy is still right.
  changes.replace: "**Throw away, and put the new in their place:** {names}."
  changes.remove: "**Throw away:** {names}."
  changes.add: "**Add:** {names}."
  changes.remove.pictured: "Throw these away:"
  changes.add.pictured: "Add these:"
  changes.all: "Throw away all of the old, and use the new."
  changes.gone: "Throw all of these away. They are no longer in the game."
  changes.backs: "Throw away all of the old, and use the new. Their backs or their size have changed, so the two cannot be mixed."
  changes.sheets: ["Throw away sheet {numbers}, and put the new one in its place.", "Throw away sheets {numbers}, and put the new ones in their place."]
  changes.board-sheets: ["Cut the picture out of the new sheet {numbers}, and glue it over the old one.", "Cut the pictures out of the new sheets {numbers}, and glue them over the old ones."]
  changes.patch: "**Glue patch {letter}** where the picture shows."
  changes.patch.over: "**Glue patch {letter}** over {names}."
  changes.name.title: "The edition’s name"
  changes.name: "**Write “{name}” on the booklet’s cover and on any board,** in place of the old name. Games that you play from now on are of that edition."
  changes.name.draft: "**Keep this draft as an edition, and write its name on the booklet’s cover and on any board,** in place of the old name. Games that you play from now on are of that edition."
  changes.patch.where: "It starts {left} mm from the left edge and {top} mm from the top."

  decks.title: Extra decks
  decks.instructions: "These are this edition’s own: {decks}. Keep each deck apart."
  decks.round: Cut round tokens along their circles.

  backs.title: Backs
  backs.instructions: >-
    Before cutting, turn each sheet of fronts over like the page of a book, feed it in again, and
    print its back. The pattern runs across the cuts, so a print that is 2 mm out marks nothing.
  backs.instructions.picture: >-
    Before cutting, turn each sheet of fronts over like the page of a book, feed it in again, and
    print its back.
  backs.skip: skip if your card does not show through

  rules.title: Rules
  rules.page: Rules, page {number} of {count}
  rules.subtitle: The rules of the game
  house.title: House rules
  house.opening: "This edition differs from the usual game in these ways:"
  house.aid: "**House rules.** {rules}"
  rules.summary: The game on one page
  rules.summary.folded: The game in brief
  rules.instructions: Keep these pages whole, and staple them.
  rules.reference: The referee’s reference
  rules.folding: >-
    Print both sides. Stack the sheets in order, fronts down and sheet 1 at the bottom, fold the
    stack between the marks, and staple the fold.
  rules.skip: skip if you know the game

  cover.facts: "{players} players · {least} to {most} minutes"

  box.title: Box
  box.instructions: >-
    Cut round the box, score the dashed lines and fold them, then glue the grey tab inside the far
    side. Both ends tuck in. The label is for the lid of whatever holds the whole game.
  box.holds: A box holds {cards} of {thickness} mm.
  box.skip: skip if you have a box or a bag for the game

  aids.title: Player aids

  board.title: Board
  board.poster: The board is one large page, for a print shop or a wide printer.
  board.one-sheet: The board is a single sheet. Trim the white margin if you like.
  board.two-sheets: >-
    Cut the first sheet along its dashed line. Put glue on the grey flap of the second, and lay the
    cut edge over it so that the diamonds in the border are whole. Tape the back of the join, and
    trim the white margin if you like.
  board.many-sheets: >-
    Cut each sheet along its dashed lines. Start at the bottom right, and glue each cut edge over
    the grey flap that names its sheet. A footer gives the sheet's row as a letter and its column
    as a number. Tape the backs of the joins.
  board.joining: Joining the board
  board.size: The finished board is {width} × {height} mm.
  board.flap: "glue flap: lay the cut edge of sheet {number} here, and match the diamonds"
  board.trim: cut along the dashed line, and glue this edge to the flap of sheet {number}

  stand-ins.title: Pieces
  stand-ins.flat: >-
    Cut along the marks into strips of one colour, throw away the slivers between them, and snip the
    strips apart. Stack the counters as you would pyramids,
    smaller on top: the pips and the letter of each stay in view round its edge.
  stand-ins.folded: >-
    Cut out each pyramid. Score the lines, fold, and glue the grey tab inside. Take a strip with as
    many pips, bend its grey ends down, glue them, and push it up inside as far as it goes: it
    stops a stacked pyramid from sliding down over the pips below.

  calibration.name: Calibration
  calibration.title: Printer calibration
  calibration.front: The front, on {paper}
  calibration.back: The back, on {paper}
  calibration.step.1: Print both pages on one sheet, at 100%, just as you will print the backs of your cards.
  calibration.step.2: >-
    Measure the frame below. It should be 150 mm wide and 100 mm high. If it is not, find the
    scaling in the print dialog, set it to “actual size” and print again.
  calibration.step.3: Turn the sheet over, and hold it against a window or a lamp.
  calibration.step.4: >-
    The cross on the other side shows through. Read where its upright line meets the X scale, and
    where its level line meets the Y scale. Each mark is a millimetre; judge to a half.
  calibration.step.5: "Give the two numbers to gen, which remembers them for this paper. For 1.5 and −0.5:"

  scores.title: Scores
  scores.so-far: The scores so far
  scores.table: The table, with {player} to move
  scores.table-before: The table before move {move}, which is {fault}, with {player} to move
  scores.win: ["{players} wins", "{players} share the win"]
  scores.provisional: "{result}, provisionally: the position breaks a rule"
