format: 1
game: barrakesh
title: Isle
rules: {trios: 1}
map: {wraps: false, turn: 10}
cities:
  - {name: Alder, lat: 50, lon: 0}
  - {name: Birch, lat: 50, lon: 10, label: north}
  - {name: Cedar, lat: 44, lon: 10}
  - {name: Damson, lat: 44, lon: 0}
  - {name: Elm, lat: 48, lon: 3}
routes:
  - {between: [Alder, Birch], cost: 12, suit: clubs}
  - {between: [Birch, Cedar], cost: 8, suit: diamonds}
  - {between: [Cedar, Birch], cost: 12, suit: any}
  - {between: [Cedar, Damson], cost: 12, suit: hearts, bend: 0.1}
  - {between: [Damson, Alder], cost: 12, suit: spades}
  - {between: [Alder, Elm], cost: 4, suit: hearts}
  - {between: [Elm, Cedar], cost: 7, suit: clubs}
goals:
  - {between: [Alder, Birch], points: 3}
  - {between: [Birch, Cedar], points: 3}
  - {between: [Cedar, Damson], points: 3}
  - {between: [Damson, Alder], points: 3}
  - {between: [Alder, Cedar], points: 4}
  - {between: [Birch, Damson], points: 6}
terrain:
  - {kind: land, points: [[51, -1], [51, 11], [47, 12], [43, 11], [43, -1], [47, -2]]}
  - {kind: upland, points: [[48, 1], [49, 8], [45, 8], [44.6, 1]]}
  - {kind: label, name: High Moor, at: [45.5, 3.5]}
  - {kind: label, name: The Weald, at: [48.6, 6.5], angle: 15}
