# A game of "Martian Colonists" as it stands. Change this to match the table.
# Then run: gen score FILE
game: colonists
colours: [red, blue, green]  # every colour with a die, owned or not
piecepacks: 1
target: 13

# The tiles' numbers, row by row, with . for a gap.
# A place is [x, y]: x to the right and y down, from [0, 0] at the top left.
tiles:
  - [0, 1, 2, 3]
  - [2, 3, 4, 5]
  - [4, 5, 0, 1]

players:  # each is named by their colour
  - name: red
    pawn: [0, 0]
    domes: [[0, 1]]
    towers:  # the colour is that of the large pyramid
      - {at: [0, 0], colour: red, upgraded: false}
  - name: blue
    pawn: [3, 0]
    domes: [[3, 1]]
    towers:  # the colour is that of the large pyramid
      - {at: [3, 0], colour: blue, upgraded: false}
