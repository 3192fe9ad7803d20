"""Where a map's cities, lines, squares and names go. Geometry in, geometry out.

`arrange.arrange` takes a `plan.LayoutInput` and gives a `plan.Plan`. It needs numpy and shapely;
`plan` and `projection` do not.
"""
