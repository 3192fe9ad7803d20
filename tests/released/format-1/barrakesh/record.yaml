# Played by: chaser, spender, circler
format: 1
game: barrakesh
players: [Red, Blue, Green]
setup:
  face_up: [6D, JH, 5S]
  goals:
    Red: {keep: [Barrakesh - Deuteronomy, Tempe - Valkis], return: [Meridiani - Promethei]}
    Blue: {keep: [Helium - Varnal, Helium - Thyle], return: [Tarak - Argyre]}
    Green: {keep: [Nilosyrtis - Tarak], return: [Varnal - Deuteronomy, Thaumasia - Amenthes]}
moves:
  - {player: Red, draw: 4D}
  - {player: Blue, draw: 5C}
  - {player: Green, draw: 10S}
  - {player: Red, draw: 4S}
  - {player: Blue, claim: Eridania - Electris 4C, pay: [5C], pyramids: [small]}
  - {player: Green, draw: 5H}
  - {player: Red, draw: AS}
  - {player: Blue, draw: KC}
  - {player: Green, draw: 6C}
  - {player: Red, draw: 6H}
  - {player: Blue, draw: 3D}
  - {player: Green, draw: 10D}
  - {player: Red, draw: QD}
  - {player: Blue, draw: 4H}
  - {player: Green, claim: Tempe - Varnal 9D, pay: [10D], pyramids: [medium]}
  - {player: Red, take: 6D, turn_up: [7H]}
  - {player: Blue, draw: QS}
  - {player: Green, draw: JS}
  - {player: Red, claim: Amenthes - Barrakesh 14D, pay: [4D, QD], pyramids: [large]}
  - {player: Blue, take: 5S, turn_up: [9D]}
  - {player: Green, claim: Tempe - Deuteronomy 16S, pay: [10S, JS], pyramids: [medium, medium]}
  - {player: Red, take: 9D, turn_up: [10C]}
  - {player: Blue, claim: Tarak - Phaethontis 10S, pay: [QS], pyramids: [medium]}
  - {player: Green, take: 10C, turn_up: [KD]}
  - {player: Red, claim: Nilosyrtis - Valkis 13D, pay: [6D, 9D], pyramids: [large]}
  - {player: Blue, take: KD, turn_up: [JOKER]}
  - {player: Green, take: JOKER, turn_up: [JC]}
  - {player: Red, take: 7H, turn_up: [8H]}
  - {player: Blue, claim: Electris - Phaethontis 9O, pay: [KD], pyramids: [medium]}
  - {player: Green, claim: Tarak - Varnal 25O, pay: [6C, 10C, JOKER], pyramids: [large, medium]}
  - {player: Red, claim: Nilosyrtis - Utopia 10H, pay: [6H, 7H], pyramids: [medium]}
  - {player: Blue, take: 8H, turn_up: [KS]}
  - {player: Green, draw: 9C}
  - {player: Red, take: KS, turn_up: [AH]}
  - {player: Blue, claim: Electris - Thyle 5H, pay: [8H], pyramids: [small]}
  - {player: Green, take: JC, turn_up: [9S]}
  - {player: Red, take: 9S, turn_up: [AD]}
  - {player: Blue, draw: 5D}
  - {player: Green, claim: Deuteronomy - Nilosyrtis 17C, pay: [9C, JC], pyramids: [large, small]}
  - {player: Red, claim: Meridiani - Valkis 22S, pay: [KS], pyramids: [large, medium]}
  - {player: Blue, claim: Helium - Eridania 6D, pay: [3D, 5D], pyramids: [medium]}
  - {player: Green, goals: {keep: [Varnal - Deuteronomy, Phaethontis - Varnal], return: []}}
  - {player: Red, claim: Deuteronomy - Meridiani 12O, pay: [4S, 9S], pyramids: [large]}
  - {player: Blue, draw: 8C}
  - {player: Green, draw: 9H}
  - {player: Red, draw: JOKER}
  - {player: Blue, claim: Thyle - Thaumasia 24O, pay: [KC], pyramids: [large, medium]}
  - {player: Green, take: JH, turn_up: [AC]}
  - {player: Red, draw: JD}
  - {player: Blue, draw: 10H}
  - {player: Green, claim: Tarak - Thaumasia 23H, pay: [5H, 9H, JH], pyramids: [large, medium]}
  - {player: Red, draw: 3C}
  - {player: Blue, draw: 7D}
  - {player: Green, draw: 2C}
  - {player: Red, draw: 2D}
  - {player: Blue, draw: 3H}
  - {player: Green, draw: 7S}
  - {player: Red, draw: 8S}
  - {player: Blue, claim: Argyre - Noachis 16O, pay: [3H, 4H, 10H], pyramids: [large, small]}
  - {player: Green, draw: 3S}
  - {player: Red, draw: 6S}
  - {player: Blue, draw: KH}
  - {player: Green, draw: QC}
  - {player: Red, draw: 2H}
  - {player: Blue, draw: 7C}
  - {player: Green, draw: QH}
  - {player: Red, draw: 2S}
  - {player: Blue, draw: 4C}
  - {player: Green, draw: 8D}
  - {player: Red, draw: 4H}
  - {player: Blue, draw: 6D}
  - {player: Green, draw: 7H}
  - {player: Red, claim: Thaumasia - Argyre 16S, pay: [2S, 6S, 8S], pyramids: [medium, medium]}
  - {player: Blue, draw: 9D}
  - {player: Green, draw: 5H}
  - {player: Red, draw: KD}
  - {player: Blue, draw: 5D}
  - {player: Green, draw: 10H}
  - {player: Red, draw: QD}
  - {player: Blue, claim: Kushat - Tarak 24D, pay: [5D, 6D, 7D, 9D], pyramids: [large, medium]}
  - {player: Green, draw: QS}
  - {player: Red, draw: KC}
  - {player: Blue, draw: 3H}
  - {player: Green, claim: Valkis - Amenthes 15O, pay: [5H, 10H], pyramids: [large]}
  - {player: Red, claim: Utopia - Amenthes 14C, pay: [3C, KC, JOKER], pyramids: [large]}
  - {player: Blue, draw: JS}
  - {player: Green, draw: 4S}
  - {player: Red, draw: 4D}
  - {player: Blue, draw: JH}
  - {player: Green, draw: 9S}
  - {player: Red, draw: 10D}
  - {player: Blue, draw: 10S}
  - {player: Green, claim: Barrakesh - Electris 12H, pay: [QH], pyramids: [large]}
  - {player: Red, draw: 8H}
  - {player: Blue, claim: Kushat - Varnal 21S, pay: [5S, 10S, JS], pyramids: [large, small, small]}
  - {player: Green, draw: JC}
  - {player: Red, claim: Meridiani - Argyre 13D, pay: [4D, 10D], pyramids: [medium, small]}
  - {player: Blue, claim: Promethei - Eridania 14H, pay: [3H, JH, KH], pyramids: [large]}
  - {player: Green, claim: Promethei - Thyle 17S, pay: [QS], pyramids: [small, small, small, small]}
