"""The printed parts of Martian Colonists."""
