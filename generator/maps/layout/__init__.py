"""Where a map's cities, lines, squares and names go on a board. It knows no game.

1. Spread. `projection` gives the plain map, on which cities are at their true places. `framing`
   chooses a board, and `spread` moves the cities apart until their routes have room.
2. Plan. `arrange` places the lines, squares and names, and moves the cities a little more.
   `measures` finds the faults that remain. `plan` has the types of the input and the result.
3. Finish. `warp` bends the terrain to follow the cities, `city_growth` enlarges the cities, and
   `panel_spots` and `free_space` find room for panels and captions.

A map whose picture is the board skips step 1 and the warp. `mounting` fits it on its sheets, its
cities are pinned, and `shores` bends its lines round the water.

A map that was edited since an earlier plan skips steps 1 and 2. `carrying_over` takes up that plan,
and `repair` moves only what the edit forces.

A link is one route, and a double is two links between the same cities. A join is the seam between
two sheets of paper. A tab is a signpost in the border, where a line leaves one side of a planet's
map to come back at the other.

`plan` and `projection` need no other library, step 1 and `warp` need numpy, and most of the rest
needs shapely too.
"""
