# Each quarter of a card is one resource: one element gives 4 of it, two give 2 of each, and four
# give 1 of each. The hand limit is the size of this deck divided by the players.
# A wild quarter is any one resource: try {shows: [wild], count: 2}, or [fire, wild].
cards:
  - {shows: [air], count: 2}
  - {shows: [earth], count: 2}
  - {shows: [ether], count: 2}
  - {shows: [fire], count: 2}
  - {shows: [water], count: 2}
  - {shows: [air, earth], count: 2}
  - {shows: [air, ether], count: 2}
  - {shows: [air, fire], count: 2}
  - {shows: [air, water], count: 2}
  - {shows: [earth, ether], count: 2}
  - {shows: [earth, fire], count: 2}
  - {shows: [earth, water], count: 2}
  - {shows: [ether, fire], count: 2}
  - {shows: [ether, water], count: 2}
  - {shows: [fire, water], count: 2}
  - {shows: [air, earth, ether, fire], count: 2}
  - {shows: [air, earth, ether, water], count: 2}
  - {shows: [air, earth, fire, water], count: 2}
  - {shows: [air, ether, fire, water], count: 2}
  - {shows: [earth, ether, fire, water], count: 2}
