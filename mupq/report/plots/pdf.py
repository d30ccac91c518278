"""A drawing as PDF, with its fonts embedded, as publishers ask."""

import io

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from mupq.report.plots.drawing import NO_PAINT, Drawing, Shape, Text

REGULAR, BOLD = "Vera", "VeraBd"  # they come with ReportLab
NARROWING = 0.88  # to the width of Helvetica, for which the labels were placed


def _shape(canvas: Canvas, shape: Shape, height: float) -> None:
    stroked, filled = shape.stroke != NO_PAINT, shape.fill != NO_PAINT
    (start_x, start_y), *others = shape.points
    path = canvas.beginPath()
    path.moveTo(start_x, height - start_y)
    for x, y in others:
        path.lineTo(x, height - y)
    if filled:
        path.close()
        canvas.setFillColor(HexColor(shape.fill))
    if stroked:
        canvas.setStrokeColor(HexColor(shape.stroke))
        canvas.setLineWidth(shape.width)
        canvas.setDash([4, 3] if shape.dashed else [])
    canvas.drawPath(path, stroke=stroked, fill=filled)


def _text(canvas: Canvas, text: Text, height: float) -> None:
    canvas.translate(text.at[0], height - text.at[1])
    canvas.rotate(90 if text.upright else 0)
    canvas.scale(NARROWING, 1)
    canvas.setFont(BOLD if text.bold else REGULAR, text.size)
    canvas.setFillColor(HexColor(text.colour))
    share = {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    canvas.drawString(-share * canvas.stringWidth(text.text), 0, text.text)


def document(drawing: Drawing) -> bytes:
    for name in (REGULAR, BOLD):
        registerFont(TTFont(name, f"{name}.ttf"))
    output = io.BytesIO()
    size = drawing.width * drawing.scale, drawing.height * drawing.scale
    canvas = Canvas(output, size, invariant=1, initialFontName=REGULAR)  # type: ignore[arg-type]
    canvas.setTitle(drawing.title)
    canvas.setSubject(drawing.caption)
    canvas.scale(drawing.scale, drawing.scale)
    for part in drawing.parts:
        canvas.saveState()
        if isinstance(part, Text):
            _text(canvas, part, drawing.height)
        else:
            _shape(canvas, part, drawing.height)
        canvas.restoreState()
    canvas.save()
    return output.getvalue()
