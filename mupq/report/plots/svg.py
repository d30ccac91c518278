"""A drawing as SVG. The same drawing always gives the same bytes."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from mupq.report.plots.drawing import NO_PAINT, PAPER, Drawing, Shape, Text

FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def _number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def _legal(text: str) -> str:
    return re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "?", text)


def _shape(parent: Element, shape: Shape) -> None:
    points = " ".join(f"{_number(x)},{_number(y)}" for x, y in shape.points)
    tag = "polyline" if shape.fill == NO_PAINT else "polygon"
    element = SubElement(parent, tag, points=points, fill=shape.fill)
    if shape.stroke != NO_PAINT:
        element.attrib |= {"stroke": shape.stroke, "stroke-width": _number(shape.width)}
    if shape.dashed:
        element.set("stroke-dasharray", "4 3")
    if shape.hint:
        SubElement(element, "title").text = _legal(shape.hint)


def _text(parent: Element, text: Text) -> None:
    x, y = map(_number, text.at)
    element = SubElement(parent, "text", x=x, y=y, fill=text.colour)
    element.attrib |= {"font-size": _number(text.size), "text-anchor": text.anchor}
    element.text = _legal(text.text)
    if text.bold:
        element.set("font-weight", "bold")
    if text.upright:
        element.set("transform", f"rotate(-90 {x} {y})")


def markup(drawing: Drawing, *, standalone: bool = False) -> str:
    width, height = _number(drawing.width), _number(drawing.height)
    root = Element("svg", width=width, height=height, viewBox=f"0 0 {width} {height}", role="img")
    root.attrib |= {"aria-label": _legal(drawing.title), "font-family": FONTS}
    if standalone:
        root.set("xmlns", "http://www.w3.org/2000/svg")
        if drawing.scale != 1:
            sides = {"width": drawing.width, "height": drawing.height}
            root.attrib |= {name: f"{_number(n * drawing.scale)}pt" for name, n in sides.items()}
        SubElement(root, "desc").text = _legal(drawing.caption)
        SubElement(root, "rect", width=width, height=height, fill=PAPER)  # for dark pages
    for part in drawing.parts:
        if isinstance(part, Text):
            _text(root, part)
        else:
            _shape(root, part)
    for element in root:
        element.tail = "\n"
    return tostring(root, encoding="unicode") + "\n"
