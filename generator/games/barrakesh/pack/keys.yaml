# What an editor shows for each key, by way of gen schema. "play" is for positions and records.
pack:
  map: How the board is drawn.
  background: A PNG, JPEG, WebP, HEIC or AVIF file in the pack's folder, or {file, corners} to place it.
  file: A file in the pack's folder. A background is PNG, JPEG, WebP, HEIC or AVIF, and terrain is GeoJSON.
  corners: The places of the picture's top left and bottom right.
  wraps: false for a region, which is drawn to fit its cities and cannot be circled.
  name: Up to 60 characters.
  caption: The small line in the cartouche.
  credit: Whose data the map is drawn from, for the cartouche and the kit's first page.
  edge: The longitude at the board's left and right sides.
  cartouche: The middle of the title panel, as a place.
  key: The middle of the key panel, as a place.
  sheets: The board's size in columns and rows of sheets, such as 3x2.
  turn: Degrees to turn a region by, clockwise; 0 keeps north at the top.
  spread: From 1, which evens the cities out, to 0, which keeps the land as true as the squares allow.
  crowding: The percentage of any 100 mm square that squares may cover without a warning.
  architecture: The style of every city's skyline. By default it is that of its part of the world.
  colours: A colour for any suit, in quotes.
  clubs: &colour A colour such as "#c1440e", with the quotes.
  diamonds: *colour
  hearts: *colour
  spades: *colour
  any: *colour
  cities: The places that routes join.
  lat: Degrees north; south is negative, or written 45S.
  lon: Degrees east; west is negative, or written 25W.
  x: On a regional map, the distance to the right, in any unit.
  y: On a regional map, the distance down, in the unit of x. Under map, "down" says that x and y are not degrees.
  population: How many people live there. The largest cities are drawn largest, and are the hubs when routes are drafted.
  chief: true ranks this city above the others, whatever its population.
  pin: true keeps this city in its true place, neither spread nor nudged.
  label: The side that the city's name is on.
  across: With "down", the city's spot on the board, from 0 at the left to 1 at the right.
  down: With "across", the city's spot on the board, from 0 at the top to 1 at the bottom.
  routes: List a pair of cities twice to double its route.
  between: Two cities, as [A, B].
  cost: Points of cards that it takes to claim the square.
  suit: The suit that pays for it; "any" is printed as O.
  heading: Which way round the planet it goes, from A to B. Otherwise it takes the short way.
  along: How far from A to B the square stands, as a fraction.
  bend: How far the line bows to the left, going from A, as a fraction of its length.
  goals: Two players need six, and four need twelve.
  points: For a goal, about the pips of its cheapest path. For terrain, the places of its outline.
  slip_layout: A YAML file of boxes in the pack's folder, to lay out the goal slips.
  cards: A list of cards, each with a title, text, art and count, or the name of a spreadsheet of them.
  count: How many of this card the deck has.
  colour: *colour
  terrain: Scenery, which has no effect on play. A list of features, or the name of a GeoJSON file.
  kind: What the feature is.
  at: A place, as [lat, lon] or [x, y].
  size: A volcano's or crater's radius, a line's width, or a label's size in points.
  angle: A label's slant, in degrees.
  ragged: false draws an outline exactly as it is given, as it is for GeoJSON.
  framed: false lets this land run off the board.
play:
  name: The player's name.
  routes: The squares held, each as "A - B 13D". Only a double needs the cost and suit.
  goals: Goals, each as "A - B". In a record, {keep, return}.
  unplayed: The pyramids that were not played, as a check.
  small: &left How many are left.
  medium: *left
  large: *left
  face_up: The cards in the row, such as [4H, KC, JOKER].
  hands: The cards that each player is dealt, if the pack has a starting hand.
  take: A card from the row.
  draw: The card that came from the deck.
  discard: A card from a hand that is over the pack's hand limit.
  claim: A square, as "A - B 13D".
  pay: The cards that are spent.
  pyramids: The stack, such as [large, small].
  pass: true, when no other move is possible.
  turn_up: Exactly the cards that refilled the row after the move.
