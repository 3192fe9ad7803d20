"""The columns of a map's lists, as a spreadsheet or the studio shows them."""

from generator.games.barrakesh.pack.limits import LIST_LIMITS
from generator.source.spreadsheets.columns import ListColumns

_BETWEEN = {"from": ("between", 0), "to": ("between", 1)}
_ENDS = {"city a": "from", "city b": "to", "city 1": "from", "city 2": "to"}

CITIES = ListColumns(
    "cities",
    LIST_LIMITS["cities"].most,
    layouts=(("name", "lat", "lon"), ("name", "x", "y")),
    optional=("label", "pin", "across", "down"),
    numbers=("lat", "lon", "x", "y", "across", "down"),
    synonyms={"city": "name", "latitude": "lat", "longitude": "lon", "long": "lon", "lng": "lon"},
)
ROUTES = ListColumns(
    "routes",
    LIST_LIMITS["routes"].most,
    layouts=(("from", "to", "cost", "suit"),),
    optional=("heading", "along", "bend"),
    numbers=("cost", "along", "bend"),
    nested=_BETWEEN,
    synonyms=_ENDS,
)
GOALS = ListColumns(
    "goals",
    LIST_LIMITS["goals"].most,
    layouts=(("from", "to", "points"),),
    numbers=("points",),
    nested=_BETWEEN,
    synonyms=_ENDS,
)
SPREADSHEET_LISTS = (CITIES, ROUTES, GOALS)
