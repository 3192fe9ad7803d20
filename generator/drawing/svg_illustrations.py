"""Someone's picture to SVG. It is written from its marks, so none of its own markup survives."""

import base64
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

from generator.drawing.geometry import Transform
from generator.drawing.paths import polygon, written
from generator.drawing.scene import Bitmap, Gradient, Illustration, Inked, Layer, Mark, Outline

_STEPS = "M%.3f %.3f", "L%.3f %.3f", "C%.3f %.3f %.3f %.3f %.3f %.3f", "Z"


class IllustrationElement:
    """A picture as a group that svgwrite can hold. Its ids all begin with `prefix`."""

    elementname = "g"

    def __init__(self, picture: Illustration, prefix: str) -> None:
        self._box, self._prefix = picture.box, prefix
        self._root = Element("g", {"fill-rule": "nonzero"})
        self._defs = SubElement(self._root, "defs")
        self._images: dict[bytes, str] = {}
        self._draw(self._root, [Layer(picture.marks, clip=Outline([polygon(self._box.corners)]))])

    def get_xml(self) -> Element:
        """Return the group."""
        return self._root

    def _define(self, tag: str, attributes: dict[str, str]) -> tuple[Element, str]:
        name = f"{self._prefix}-{len(self._defs)}"
        return SubElement(self._defs, tag, attributes, id=name), f"#{name}"

    def _draw(self, parent: Element, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Layer):
                self._draw(SubElement(parent, "g", self._layer(mark)), mark.marks)
            elif isinstance(mark, Bitmap):
                copy = {"xlink:href": self._image(mark), "transform": _matrix(mark.transform)}
                SubElement(parent, "use", copy)
            else:
                SubElement(parent, "path", self._painting(mark), d=_path(mark.outline))

    def _layer(self, layer: Layer) -> dict[str, str]:
        attributes = {}
        if layer.opacity < 1:
            attributes["opacity"] = _numbers(layer.opacity)
        if layer.clip:
            clip, name = self._define("clipPath", {})
            rule = "evenodd" if layer.clip.even_odd else "nonzero"
            SubElement(clip, "path", {"d": _path(layer.clip), "clip-rule": rule})
            attributes["clip-path"] = f"url({name})"
        if layer.mask:
            area = dict(zip(self._box._fields, map(_numbers, self._box), strict=True))
            mask, name = self._define("mask", area | {"maskUnits": "userSpaceOnUse"})
            if layer.mask.by_opacity:
                mask.set("style", "mask-type:alpha")
            self._draw(mask, layer.mask.marks)
            attributes["mask"] = f"url({name})"
        return attributes

    def _image(self, bitmap: Bitmap) -> str:
        if bitmap.data not in self._images:
            kind = "png" if bitmap.is_png else "jpeg"
            source = f"data:image/{kind};base64,{base64.b64encode(bitmap.data).decode()}"
            square = {"width": "1", "height": "1", "preserveAspectRatio": "none"}
            _, self._images[bitmap.data] = self._define("image", square | {"xlink:href": source})
        return self._images[bitmap.data]

    def _painting(self, mark: Inked) -> dict[str, str]:
        pen, part = mark.pen, "stroke" if mark.pen else "fill"
        ink = mark.ink
        if isinstance(ink, Gradient):
            ink = self._gradient(ink, pen.transform if pen else None)
        attributes = {"fill": "none", part: ink}
        if mark.opacity < 1:
            attributes[f"{part}-opacity"] = _numbers(mark.opacity)
        if not pen:
            return attributes | ({"fill-rule": "evenodd"} if mark.outline.even_odd else {})
        attributes |= {
            "stroke-width": _numbers(pen.width),
            "stroke-linecap": pen.cap,
            "stroke-linejoin": pen.join,
            "stroke-miterlimit": _numbers(pen.mitre_limit),
        }
        if pen.dash:
            attributes["stroke-dasharray"] = _numbers(*pen.dash)
            attributes["stroke-dashoffset"] = _numbers(pen.dash_offset)
        if pen.transform:
            attributes["transform"] = _matrix(pen.transform)
        return attributes

    def _gradient(self, gradient: Gradient, within: Transform | None) -> str:
        transform = gradient.transform.then(within.inverse()) if within else gradient.transform
        space = {"gradientUnits": "userSpaceOnUse", "gradientTransform": _matrix(transform)}
        if gradient.focus:
            focus = dict(zip(("fx", "fy", "fr"), map(_numbers, gradient.focus), strict=True))
            circle = {"cx": "0", "cy": "0", "r": "1"}
            element, name = self._define("radialGradient", space | circle | focus)
        else:
            element, name = self._define("linearGradient", space | {"x2": "1"})
        for share, colour, opacity in gradient.stops:
            stop = {"stop-color": colour, "stop-opacity": _numbers(opacity)}
            SubElement(element, "stop", stop, offset=_numbers(share))
        return f"url({name})"


def _numbers(*values: float) -> str:
    return " ".join(f"{value + 0:.7g}" for value in values)


def _matrix(transform: Transform) -> str:
    return f"matrix({_numbers(*transform)})"


def _path(outline: Outline) -> str:
    return "".join(written(outline.strokes, *_STEPS))
