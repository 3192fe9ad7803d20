# A finished game on the map "Barrakesh Express".
# Give each player their squares and goals, copied from the lists at the end without the "#".
# Then run: gen score FILE
game: barrakesh
players:
  - name: Red
    routes:  # one square a line; its cost and suit are needed only on a doubled route
      - Helium - Eridania 6D
      - Eridania - Electris 4C
      - Electris - Thyle 5H
    goals:  # every goal kept, joined or not
      - Helium - Thyle
    # Optional, as a check: the pyramids that were not played.
    # unplayed: {small: 0, medium: 0, large: 0}
  - name: Blue
    routes:  # one square a line; its cost and suit are needed only on a doubled route
      - Nilosyrtis - Utopia 10H
    goals:  # every goal kept, joined or not
      - Varnal - Deuteronomy
    # Optional, as a check: the pyramids that were not played.
    # unplayed: {small: 0, medium: 0, large: 0}

# Add a third and a fourth player in the same way.

# Squares
      # - Amenthes - Barrakesh 14D
      # - Amenthes - Helium 10S
      # - Argyre - Noachis 16O
      # - Barrakesh - Electris 12H
      # - Barrakesh - Tarak 17C
      # - Deuteronomy - Meridiani 12O
      # - Deuteronomy - Nilosyrtis 17C
      # - Electris - Phaethontis 9O
      # - Electris - Thyle 5H
      # - Eridania - Electris 4C
      # - Helium - Eridania 6D
      # - Kushat - Tarak 24D
      # - Kushat - Tempe 16C
      # - Kushat - Varnal 21S
      # - Meridiani - Argyre 13D
      # - Meridiani - Valkis 21H
      # - Meridiani - Valkis 22S
      # - Nilosyrtis - Utopia 10H
      # - Nilosyrtis - Valkis 13D
      # - Noachis - Promethei 12C
      # - Phaethontis - Thaumasia 16D
      # - Promethei - Eridania 14H
      # - Promethei - Thyle 17C
      # - Promethei - Thyle 17S
      # - Propontis - Barrakesh 16H
      # - Propontis - Kushat 18O
      # - Tarak - Phaethontis 10S
      # - Tarak - Thaumasia 23H
      # - Tarak - Varnal 25O
      # - Tempe - Deuteronomy 16H
      # - Tempe - Deuteronomy 16S
      # - Tempe - Varnal 9D
      # - Thaumasia - Argyre 16S
      # - Thyle - Thaumasia 24O
      # - Utopia - Amenthes 14C
      # - Utopia - Propontis 13D
      # - Utopia - Propontis 13S
      # - Valkis - Amenthes 15O
      # - Valkis - Helium 16C
      # - Valkis - Noachis 18D
      # - Varnal - Meridiani 22C

# Goals
      # - Barrakesh - Deuteronomy
      # - Electris - Kushat
      # - Eridania - Meridiani
      # - Helium - Thyle
      # - Helium - Varnal
      # - Meridiani - Promethei
      # - Nilosyrtis - Tarak
      # - Noachis - Amenthes
      # - Phaethontis - Varnal
      # - Propontis - Noachis
      # - Tarak - Argyre
      # - Tempe - Valkis
      # - Thaumasia - Amenthes
      # - Thyle - Tempe
      # - Utopia - Argyre
      # - Utopia - Kushat
      # - Valkis - Propontis
      # - Varnal - Deuteronomy
