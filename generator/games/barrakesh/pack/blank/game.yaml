# The least that a map must say. The files in this folder are read together.
# After an edit, run: gen validate FOLDER
# It warns that this map is too small for four players until you add to it.
format: 1
game: barrakesh
title: My map
# map: {wraps: false}   # for a region and not a whole planet; its cities may then give x and y
