"""The printed parts of Barrakesh Express. `components` lists them.

- A goal slip: `slips`, with its map from `small_map`.
- A playing card: `cards`, with `card_scenes` for the picture on a number card.
- The board: `board` puts it together. `board_map` and `board_layout` decide where things go;
  `track`, `ferries`, `squares`, `city_marks`, `board_border` and `board_panels` draw them.
  `city_sizes` ranks the cities, and `skylines` chooses their `buildings`.
- A board that stays put: `layout_keeping` writes an edition's `layout_file`. `kept_board` matches
  it with the map as it is now, and `board_repair` moves what must be moved.
- The board's terrain: `terrain` draws the shapes that `landforms` and `ground` work out, with
  `terrain_relief` and `terrain_marks`, which shade hills and place trees on a `land_grid`.
- A board that is the pack's picture: `picture_board` sizes it, `picture_ground` and `board_mount`
  draw it, and `picture_report` says what is wrong with it.
- The rules: `booklet`, with `example_turns`.
"""
