"""The headings and titles by which the tables of a pack, and those of a draft, are read."""

from generator.source.spreadsheets.vocabulary import Vocabulary

_TOWN = (
    "(?:city|town|station|stop|node|place|vertex|stadt|ort|bahnhof|ville|gare|commune|ciudad"
    "|estacion|citta|comune|cidade|plaats|stad|miasto|municipality|settlement)"
)
_TOWNS = "(?:cities|towns|stations|stops|nodes|places|vertices|stadte|staedte|villes|ciudades)"
_END = rf"(?:{_TOWN}|{_TOWNS}|between|connects|ends?|end ?points?|destination|dest|name|id)"
_OF_AN_END = rf"(?: (?:{_TOWN}|name|id|code|key|index|point))*"
_PLACE = "(?:pos|position|coords?|coordinates?|location|loc|point|geometry|geo|map|center|centre)"
_LAT = "(?:lat|latitude|breite|breitengrad|latitud|latitudine)"
_LON = "(?:lon|longitude|lng|long|langengrad|longitud|longitudine)"
_LENGTH = (
    "(?:length|len|distance|dist|trains?|cars?|carriages|wagons?|waggons|segments|spaces|pips"
    "|lange|laenge|longueur|distanz|entfernung|distancia|distanza|lunghezza|afstand|km|miles)"
)
_PEOPLE = "population|pop|inhabitants|einwohner|habitants|poblacion"


def _with(words: str) -> str:
    return rf"(?:.* )?(?:{words})(?: .*)?"


def _end(names: str, ordinals: str) -> str:
    return rf"(?:{_END} )*(?:{names}){_OF_AN_END}|(?:{_END} )+(?:{ordinals}){_OF_AN_END}"


VOCABULARY = Vocabulary(
    plain={
        "name": ["city"],
        "lat": ["latitude"],
        "lon": ["longitude", "long", "lng"],
        "from": ["city a", "city 1"],
        "to": ["city b", "city 2"],
        **dict.fromkeys(("x", "y", "population", "chief", "label", "pin", "across", "down"), ()),
        **dict.fromkeys(("cost", "suit", "heading", "along", "bend", "points", "text", "art"), ()),
    },
    others=[
        ("from", _end("from|source|src|origin|start|departure|first|a|u", "1|one")),
        ("to", _end("to|target|destination|dest|dst|end|arrival|second|b|v", "2|two")),
        ("from", _end("von|de|van|depart|origen|origine|origem|partenza", "1")),
        ("to", _end("nach|ziel|vers|naar|arrivee|destino|arrivo|neighbou?r", "2")),
        ("name", rf"(?:{_TOWN} )?name|{_TOWN}|nom|nombre|nome|naam|nazwa"),
        ("name", rf"{_TOWNS}|names|title|location|name en|city ascii|asciiname|nameascii"),
        ("south", rf"{_LAT} (?:deg )?(?:s|south)"),
        ("west", rf"{_LON} (?:deg )?(?:w|west)"),
        ("lat", rf"{_LAT}(?: (?:n|north|dd|deg|degrees))*"),
        ("lon", rf"{_LON}(?: (?:e|east|dd|deg|degrees))*"),
        ("position", rf"wkt|lat ?(?:lon|long|lng)|(?:{_PLACE} )*{_PLACE}(?: [12])?|xy|x y"),
        ("x", rf"(?:{_PLACE} )?x(?: {_PLACE})?|x(?:pos|coord)|(?:pos|coord|p|c)x|easting|left"),
        ("y", rf"(?:{_PLACE} )?y(?: {_PLACE})?|y(?:pos|coord)|(?:pos|coord|p|c)y|top"),
        ("northing", "northing"),
        ("other", _with("label|offset|text|caption|anchor") + rf"(?<=\b[xy])|{_with('offset')}"),
        ("other", rf"name (?:{_PLACE} )?[xy]|[xy] label"),
        ("lat", _with(_LAT)),
        ("lon", rf".* {_LON}(?: \d)?|{_LON} .*(?<!route)(?<!ticket)"),
        ("x", _with("x")),
        ("y", _with("y")),
        ("other", rf"(?={_with(_PEOPLE)}$){_with('rank|density|growth|change|year|km2?')}"),
        ("population", _with(_PEOPLE)),
        ("state", r"(?:state|province|admin|region|county|bundesland)(?: (?:name|code|id))?"),
        ("country", r"country(?: name| code)?|iso [23]|land|pays|pais|paese"),
        ("address", _with("address|adresse|direccion|indirizzo")),
        ("id", rf"(?:{_TOWN} )?id"),
        ("id", r"(?:.* )?(?:id|fid|key|code|index|idx|slug)|no|nr|route"),
        ("double", _with("double|doubled|parallel|twin|lanes") + "|(?:num )?tracks"),
        # These are numbers, but never a length or a place.
        ("other", _with("tunnels?|ferry|ferries|locomotives?|locos?|engines?|angle|rotation")),
        ("other", r"line|platform|rank|via|year|zone|notes?|comments?|description|my .*"),
        (
            "length",
            _with("trains?|cars|carriages|wagons?|waggons|segments|spaces|pips")
            + r"(?<!\d)(?<! [xy])(?<! no)",
        ),
        ("length", rf"(?:route |num |number of |nb )?{_LENGTH}(?: (?:in )?(?:km|miles|mi|m))?"),
        ("suit", _with("suits?|colou?rs?|farben?|couleurs?|colore?s?|kleur|kolor|cor")),
        ("cost", _with("cost|price|kosten|cout|costo")),
        (
            "points",
            r"(?:(?:ticket|goal|route|victory|num|nb) )?"
            r"(?:points|point value|pts|score|worth|reward|punkte|puntos|punti)",
        ),
        ("length", _with(_LENGTH)),
        ("amount", r"value|weight|size|number|count|amount|valeur|wert|valor|poids"),
        ("amount", _with("time|hours|minutes|mins?|duration")),
        ("name", rf"(?:.* )?(?:name|nom)|{_TOWN} .*"),
    ],
    lists={
        # A game's name is no list's.
        "": "ticket ?(?:to|2) ?ride",
        "goals": r"(?:route|destination|ticket) ?cards?|goals?|tickets?|destinations?|missions?"
        r"|objecti(?:ve|f)s?|zielkarten|billets",
        "routes": r"routes?|tracks?|edges?|connections?|connecties|links?|roads?|rails?|paths?"
        r"|neighbou?rs|adjacent|adjacency|strecken|verbindungen|rutas",
        "towns": rf"{_TOWN}|{_TOWNS}|locations",
    },
    counts=("length", "double"),
)
