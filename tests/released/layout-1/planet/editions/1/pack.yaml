format: 1
game: barrakesh
title: Globe
rules: {trios: 1}
map: {wraps: true}
cities:
  - {name: Alder, lat: 20, lon: 30}
  - {name: Birch, lat: 25, lon: 50}
  - {name: Cedar, lat: -30, lon: 140}
  - {name: Damson, lat: 10, lon: 230}
  - {name: Elm, lat: -20, lon: 310, pin: true}
routes:
  - {between: [Alder, Birch], cost: 4, suit: clubs}
  - {between: [Birch, Cedar], cost: 12, suit: diamonds}
  - {between: [Cedar, Damson], cost: 12, suit: hearts}
  - {between: [Cedar, Damson], cost: 8, suit: any}
  - {between: [Damson, Elm], cost: 12, suit: spades}
  - {between: [Elm, Alder], cost: 12, suit: hearts}
goals:
  - {between: [Alder, Birch], points: 1}
  - {between: [Birch, Cedar], points: 3}
  - {between: [Cedar, Damson], points: 2}
  - {between: [Damson, Alder], points: 6}
  - {between: [Alder, Cedar], points: 4}
  - {between: [Birch, Elm], points: 4}
terrain:
  - {kind: land, points: [[50, 15], [50, 150], [-50, 160], [-40, 20]]}
  - {kind: label, name: Far Ocean, at: [45, 260]}
