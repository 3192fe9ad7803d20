"""The bundled catalogues, as Babel reads them."""

from babel.messages.pofile import read_po

from tests.support.examples import ROOT


def catalogue(language):
    """Read the bundled catalogue of a language."""
    with (ROOT / "templates" / "languages" / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)
