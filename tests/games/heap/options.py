"""The one option of its own."""

from generator.engine.options import Option, read_whole_number

EXTRA = Option("extra", 0, "Heap: so many more pyramids.", read_whole_number, "INTEGER")
