"""PDF files to test with. Their words are made up."""

import io

from pypdf import PdfWriter
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

KOREAN = "HYSMyeongJo-Medium"
LEFT = [
    "A figure that climbs pays one extra move-",
    "ment point for each level that it goes up,",
    "and a rope halves that cost. A zeppelin",
    "never pays it, since it is a well-",
    "known flier. Other well-known fliers do.",
]
RIGHT = [
    "A ranged attack needs a clear line from",
    "the centre of one area to the centre of",
    "another. Smoke blocks the line until the",
    "end of the round, and so does a shut door.",
]
RESTING = ["휴식하는 영웅은 피로 구역의 큐브 여섯 개를 리저", "브로 되돌립니다. 리저브로 간 큐브는 다시 씁니다."]


def pdf_of(*pages):
    """A page is its columns, and a column its lines. A line of each column is drawn in turn: the hard case."""
    pdfmetrics.registerFont(UnicodeCIDFont(KOREAN))
    written = io.BytesIO()
    canvas = Canvas(written, invariant=True)
    for columns in pages:
        canvas.rect(20, 20, 100, 100)
        for row in range(max(map(len, columns), default=0)):
            for at, lines in enumerate(columns):
                for line in lines[row : row + 1]:
                    canvas.setFont("Helvetica" if line.isascii() else KOREAN, 10)
                    canvas.drawString(50 + 260 * at, 780 - 13 * row, line)
        canvas.showPage()
    canvas.save()
    return written.getvalue()


def rulebook():
    return pdf_of([["Welcome to the city, where heroes and one villain take turns."]], [LEFT, RIGHT], [RESTING], [])


def changed(content, change):
    writer, written = PdfWriter(clone_from=io.BytesIO(content)), io.BytesIO()
    change(writer)
    writer.write(written)
    return written.getvalue()


def locked(content, password, algorithm="RC4-128"):
    return changed(content, lambda writer: writer.encrypt(password, "owner", algorithm=algorithm))
