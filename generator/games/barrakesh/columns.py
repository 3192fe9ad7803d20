"""The columns of a map's lists, as a spreadsheet or the studio shows them."""

from generator.source.tables.forms import TableForm

_BETWEEN = {"from": ("between", 0), "to": ("between", 1)}
_ENDS = {"city a": "from", "city b": "to", "city 1": "from", "city 2": "to"}

CITIES = TableForm(
    "cities",
    layouts=(("name", "lat", "lon"), ("name", "x", "y")),
    optional=("label", "pin"),
    numbers=("lat", "lon", "x", "y"),
    synonyms={"city": "name", "latitude": "lat", "longitude": "lon", "long": "lon", "lng": "lon"},
)
ROUTES = TableForm(
    "routes",
    layouts=(("from", "to", "cost", "suit"),),
    optional=("heading", "along", "bend"),
    numbers=("cost", "along", "bend"),
    nested=_BETWEEN,
    synonyms=_ENDS,
)
GOALS = TableForm(
    "goals",
    layouts=(("from", "to", "points"),),
    numbers=("points",),
    nested=_BETWEEN,
    synonyms=_ENDS,
)
TABLES = (CITIES, ROUTES, GOALS)
