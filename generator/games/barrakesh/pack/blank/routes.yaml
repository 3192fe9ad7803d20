# A suit is clubs, diamonds, hearts, spades or any. List a pair of cities twice to double it.
routes:
  - {between: [Aeria, Eridania], cost: 22, suit: clubs}
  - {between: [Eridania, Amazonis], cost: 21, suit: diamonds}
  - {between: [Amazonis, Tempe], cost: 21, suit: hearts}
  - {between: [Tempe, Aeria], cost: 24, suit: spades}
