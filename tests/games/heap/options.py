"""The one option of its own."""

from generator.engine.arguments import WHOLE_NUMBER
from generator.engine.options import Option, read_whole_number

EXTRA = Option(
    "extra", WHOLE_NUMBER, 0, "Heap: so many more pyramids.", read_whole_number, "INTEGER"
)
