# A suit is clubs, diamonds, hearts, spades, or any (printed as O).
# List a pair of cities twice to double its route.
# A route goes the short way round unless it has "heading: east" or "heading: west".
# To overrule the layout, "along: 0.3" puts the square three tenths of the way from the first
# city, and "bend: 0.2" bows the line to its left by a fifth of its length (negative: right).
#
# Costs here are about 3 for every 10 degrees of sea bed or plain, and more on mountains and ice.
routes:
  # The northern sea beds
  - {between: [Deuteronomy, Nilosyrtis], cost: 17, suit: clubs}
  - {between: [Nilosyrtis, Utopia], cost: 10, suit: hearts}
  - {between: [Utopia, Propontis], cost: 13, suit: spades}
  - {between: [Utopia, Propontis], cost: 13, suit: diamonds}
  - {between: [Propontis, Kushat], cost: 18, suit: any}
  - {between: [Kushat, Tempe], cost: 16, suit: clubs}
  - {between: [Tempe, Deuteronomy], cost: 16, suit: hearts}
  - {between: [Tempe, Deuteronomy], cost: 16, suit: spades}

  # From the north to the equator
  - {between: [Nilosyrtis, Valkis], cost: 13, suit: diamonds}
  - {between: [Utopia, Amenthes], cost: 14, suit: clubs}
  - {between: [Propontis, Barrakesh], cost: 16, suit: hearts}
  - {between: [Kushat, Tarak], cost: 24, suit: diamonds, bend: -0.1, along: 0.3}
  - {between: [Kushat, Varnal], cost: 21, suit: spades}
  - {between: [Tempe, Varnal], cost: 9, suit: diamonds}
  - {between: [Deuteronomy, Meridiani], cost: 12, suit: any}

  # Along the equator
  - {between: [Meridiani, Valkis], cost: 21, suit: hearts}
  - {between: [Meridiani, Valkis], cost: 22, suit: spades}
  - {between: [Valkis, Amenthes], cost: 15, suit: any}
  - {between: [Amenthes, Barrakesh], cost: 14, suit: diamonds}
  - {between: [Barrakesh, Tarak], cost: 17, suit: clubs}
  - {between: [Tarak, Varnal], cost: 25, suit: any, bend: 0.27, along: 0.75}
  - {between: [Varnal, Meridiani], cost: 22, suit: clubs}

  # From the equator to the south
  - {between: [Valkis, Noachis], cost: 18, suit: diamonds}
  - {between: [Valkis, Helium], cost: 16, suit: clubs}
  - {between: [Amenthes, Helium], cost: 10, suit: spades}
  - {between: [Barrakesh, Electris], cost: 12, suit: hearts}
  - {between: [Tarak, Phaethontis], cost: 10, suit: spades}
  - {between: [Tarak, Thaumasia], cost: 23, suit: hearts}
  - {between: [Meridiani, Argyre], cost: 13, suit: diamonds}

  # The southern highlands
  - {between: [Argyre, Noachis], cost: 16, suit: any}
  - {between: [Noachis, Promethei], cost: 12, suit: clubs}
  - {between: [Promethei, Eridania], cost: 14, suit: hearts}
  - {between: [Helium, Eridania], cost: 8, suit: diamonds}
  - {between: [Eridania, Electris], cost: 4, suit: clubs}
  - {between: [Electris, Phaethontis], cost: 9, suit: any}
  - {between: [Phaethontis, Thaumasia], cost: 16, suit: diamonds}
  - {between: [Thaumasia, Argyre], cost: 16, suit: spades}

  # Over the southern ice
  - {between: [Electris, Thyle], cost: 5, suit: hearts}
  - {between: [Promethei, Thyle], cost: 17, suit: spades}
  - {between: [Promethei, Thyle], cost: 17, suit: clubs}
  - {between: [Thyle, Thaumasia], cost: 24, suit: any}
