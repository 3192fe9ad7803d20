"""Text in a PDF."""

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.colours import channels
from generator.drawing.fonts import Face, bundled_face
from generator.drawing.geometry import PT
from generator.drawing.scene import Text

# Nearly every page has it, so naming it seldom loads a font for nothing.
_FOOTER_FACE = "Spectral-Medium"


def first_font() -> str:
    """Name the font that pages start in. reportlab's own is Helvetica, which is not embedded."""
    return _registered(bundled_face(_FOOTER_FACE))


def _registered(face: Face) -> str:
    if face.name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(face.embeddable)
    return face.name


class PdfText:
    """Writes the text of one document."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def draw(self, shape: Text) -> None:
        """Write text on the page or form that is open."""
        style = shape.style
        text = self._canvas.beginText()
        text.setFillColorRGB(*channels(style.colour))
        text.setCharSpace(style.spacing * style.size)
        for line, (x, y) in shape.lines():
            text.setTextTransform(1, 0, 0, -1, round(x / PT, 2), round(y / PT, 2))
            for face, run in style.font.runs(line):
                text.setFont(_registered(face), style.size)
                text.textOut(run)
        self._canvas.drawText(text)

    def finish(self) -> None:
        """Embed the fonts, once every page is written."""
