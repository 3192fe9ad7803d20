# A goal is fair when it is worth about the pips of its cheapest path, which gen validate lists.
goals:
  # Short
  - {between: [Helium, Thyle], points: 4}
  - {between: [Barrakesh, Phaethontis], points: 5}
  - {between: [Varnal, Deuteronomy], points: 6}
  - {between: [Nilosyrtis, Eridania], points: 9}
  - {between: [Utopia, Kushat], points: 7}
  - {between: [Noachis, Amenthes], points: 7}

  # Middling
  - {between: [Valkis, Propontis], points: 8}
  - {between: [Tarak, Argyre], points: 9}
  - {between: [Meridiani, Promethei], points: 10}
  - {between: [Tempe, Valkis], points: 11}
  - {between: [Electris, Kushat], points: 9}
  - {between: [Thaumasia, Amenthes], points: 11}

  # Long
  - {between: [Barrakesh, Deuteronomy], points: 12}
  - {between: [Helium, Varnal], points: 12}
  - {between: [Utopia, Argyre], points: 12}
  - {between: [Thyle, Tempe], points: 12}
  - {between: [Propontis, Noachis], points: 12}
  - {between: [Phaethontis, Nilosyrtis], points: 12}
