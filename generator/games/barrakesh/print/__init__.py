"""The printed parts of Barrakesh Express."""
