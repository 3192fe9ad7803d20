# The size of a piece in millimetres. As many as fit go on a sheet, edge to edge and centred.
# "on" gives a paper its own size and spacing, to match perforated card that is sold for it.
slip:
  width: 88.9
  height: 50.8
  on:
    letter: {width: 88.9, height: 50.8, columns: 2, rows: 5, sold_as: Avery 5371}
    a4: {width: 85, height: 54, columns: 2, rows: 5, gutter: 10, sold_as: Avery C32011}
card: {width: 63.5, height: 88.9}
tile: {width: 63.5, height: 63.5}
token: {width: 32, height: 32}
aid: {width: 186, height: 126}
small aid: {width: 93, height: 126}
