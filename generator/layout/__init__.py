"""Where a map's cities, lines, squares and names go. Geometry in, geometry out.

`arrange.arrange` takes a `brief.Brief` and gives a `brief.Plan`. It needs numpy and shapely;
`brief` and `projection` do not.
"""
