"""Reading a PDF a few pages at a time, and cutting one page out of it."""

from __future__ import annotations

import hashlib
import io
import logging
import math
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, BinaryIO

from tutor.base.errors import TutorError, system_cause
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.uses.rulebooks.books import MOST_BYTES, MOST_PAGES, Book, BookFile, PageText, books_of, keep_book
from tutor.uses.rulebooks.layout import Paragraph, Scrap, paragraphs_of, passages_of, words_in
from tutor.uses.rulebooks.margins import without_margins
from tutor.uses.saved_files import MAX_NAME

if TYPE_CHECKING:
    from pypdf import PageObject, PdfReader

_SAMPLE = 24  # pages that are read first, from all through the book, so that a scan is told at once
_FEWEST_WORDS = 4  # a scan may still have page numbers, or its scanner's name
_HEAVIEST_PAGE = 8_000_000  # bytes of drawing: more is a picture, and would take minutes
_UNPACKING_LIMITS = [f"{kind}_maximum_output_length" for kind in ("zlib", "lzw", "run_length", "array_based_stream")]
_SOFT_HYPHEN = b"\xfe\xff\x00\xad"
_END = 100_000  # bytes from the end, within which a whole PDF says so


class _Damaged(TutorError):
    pass


def refuse_if_large(size: int) -> None:
    if size > MOST_BYTES:
        raise TutorError(say("upload.too-large", most=MOST_BYTES // 1_000_000))


class Reading:
    """Call `advance` until it gives the book. Nothing is kept before that."""

    def __init__(self, game: str, file_name: str, content: bytes) -> None:
        refuse_if_large(len(content))
        if b"%PDF-" not in content[:1024]:
            raise TutorError(say("book.not-pdf"))
        if b"%%EOF" not in content[-_END:]:
            raise TutorError(say("book.damaged"))
        self.game, self.title, self._content = game, _title(file_name), content
        self._name = hashlib.sha256(content).hexdigest()[:12]  # so a file is kept once, whatever it is called
        with _pdf_errors():
            self._reader = _opened(io.BytesIO(content))
            # The count that it states comes first: walking a huge tree of pages is slow.
            stated = self._reader.root_object["/Pages"].get_object().get("/Count", 0)  # type: ignore[union-attr]
            self.pages = stated if isinstance(stated, int) and stated > MOST_PAGES else len(self._reader.pages)
        if self.pages > MOST_PAGES:
            raise TutorError(say("book.too-long", pages=f"{self.pages:,}", most=f"{MOST_PAGES:,}"))
        if not self.pages:
            raise TutorError(say("book.damaged"))
        sample = range(0, self.pages, math.ceil(self.pages / _SAMPLE))
        self._sampled, self._order = len(sample), list(dict.fromkeys([*sample, *range(self.pages)]))
        self._read: dict[int, list[Paragraph]] = {}
        self._words: set[str] = set()
        self._faults = 0

    @property
    def done(self) -> int:
        return len(self._read)

    @property
    def progress(self) -> Text:
        return say("book.reading", title=self.title, done=self.done, pages=self.pages)

    def advance(self, seconds: float = 0.4) -> Book | None:
        if known := next((book for book in books_of(self.game) if book.id == self._name), None):
            return known
        until = time.monotonic() + seconds
        for index in self._order[self.done :]:
            self._read[index] = self._paragraphs(index)
            self._words |= words_in(self._read[index])
            if self.done == self._sampled and sum(map(str.isalpha, self._words)) < _FEWEST_WORDS:
                raise TutorError(say("book.damaged" if self._faults > self.done / 2 else "book.scan"))
            if time.monotonic() > until and self.done < self.pages:
                return None
        texts, numbers = without_margins([self._read[index] for index in range(self.pages)])
        pages = (
            PageText(label=label, passages=passages_of(text, self._words))
            for label, text in zip(self._labels(numbers), texts, strict=True)
        )
        return keep_book(
            self.game, self._name, self._content, BookFile(version=1, title=self.title, pages=tuple(pages))
        )

    def _paragraphs(self, index: int) -> list[Paragraph]:
        try:
            with _pdf_errors():
                return paragraphs_of(_scraps(self._reader.pages[index]))
        except _Damaged:  # one bad page does not spoil the book
            self._faults += 1
            return []
        finally:
            _forget_drawings(self._reader)

    def _labels(self, numbers: list[str]) -> list[str]:
        """The PDF's own come first, unless they only count its pages."""
        with suppress(TutorError), _pdf_errors():
            if (labels := self._reader.page_labels) != [str(index + 1) for index in range(self.pages)]:
                both = zip(labels, numbers, strict=True)
                return [label if 0 < len(label) <= 20 and label.isprintable() else number for label, number in both]
        return numbers


def one_page(book: Book, page: int) -> bytes:
    """As a PDF of its own. `page` counts from 1."""
    from pypdf import PdfWriter

    try:
        with book.pdf.open("rb") as stream, _pdf_errors():
            writer, written = PdfWriter(), io.BytesIO()
            # Its links would bring the rest of the book along.
            writer.add_page(_opened(stream).pages[page - 1], excluded_keys=["/Annots", "/B", "/AA"])
            writer.write(written)
    except OSError as error:
        raise TutorError(say("error.unreadable", path=str(book.pdf), cause=system_cause(error))) from None
    return written.getvalue()


def _opened(stream: BinaryIO) -> PdfReader:
    """One that only forbids printing or editing opens with no password."""
    from pypdf import PdfReader

    reader = PdfReader(stream)
    if reader.is_encrypted and not reader.decrypt(""):
        raise TutorError(say("book.locked"))
    return reader


def _forget_drawings(reader: PdfReader) -> None:
    """The reader keeps each picture and page that it has met, unpacked: more than the whole file, in the end."""
    from pypdf.generic import StreamObject

    kept = reader.resolved_objects
    for key, each in list(kept.items()):
        if isinstance(each, StreamObject) and each.get("/Type") != "/ObjStm":
            del kept[key]


def _scraps(page: PageObject) -> list[Scrap]:
    from pypdf import apply_configuration

    scraps: list[Scrap] = []
    unseen = False

    def note(text: str, outer: list[float], inner: list[float], _font: Any, size: float) -> None:
        (a, b, c, d, e, f), (_, _, up_x, up_y, x, y) = outer, inner
        height = abs(size) * math.hypot(up_x * a + up_y * c, up_x * b + up_y * d) or 10
        if text.strip():
            scraps.append(Scrap(text.replace("\n", " "), x * a + y * c + e, x * b + y * d + f, height))
        elif text and scraps:  # a space has no place of its own
            scraps[-1] = replace(scraps[-1], text=f"{scraps[-1].text} ")

    def before(operator: bytes, operands: list[Any], *_where: object) -> None:
        """A browser prints an unused soft hyphen as a space with no width, which would split its word."""
        nonlocal unseen
        if operator in (b"BDC", b"EMC"):
            unseen = any(isinstance(each, dict) and each.get("/ActualText") == _SOFT_HYPHEN for each in operands)
        elif unseen and operator == b"Tj":
            operands[:] = [b""]

    with apply_configuration(None, **dict.fromkeys(_UNPACKING_LIMITS, _HEAVIEST_PAGE)):
        _stand_upright(page)
        _pass_over_artwork(page, set())
        page.extract_text(visitor_operand_before=before, visitor_text=note)
    return scraps


def _pass_over_artwork(holder: Any, seen: set[int]) -> None:
    """pypdf parses a drawing each time that it is placed, and a rulebook places hundreds of icons. It skips images."""
    from pypdf.generic import NameObject

    with suppress(TutorError), _pdf_errors():  # what is amiss here is left to the reading
        for each in holder["/Resources"]["/XObject"].values():
            if id(form := each.get_object()) not in seen and form["/Subtype"] == "/Form":
                seen.add(id(form))
                if re.search(rb"T[jJ]|['\"]|Do", form.get_data()):  # text, or a drawing that may hold some
                    _pass_over_artwork(form, seen)
                else:
                    form[NameObject("/Subtype")] = NameObject("/Image")


def _stand_upright(page: PageObject) -> None:
    """A turned page is drawn on its side. pypdf's `transfer_rotation_to_content` would garble an embedded font."""
    from pypdf import Transformation
    from pypdf.generic import DecodedStreamObject, NameObject

    if page.rotation % 360 and (drawing := page.get_contents()) is not None:
        turn, upright = Transformation().rotate(-page.rotation).ctm, DecodedStreamObject()
        upright.set_data(b"%.0f %.0f %.0f %.0f %.0f %.0f cm\n" % turn + drawing.get_data())
        page[NameObject("/Contents")] = upright


@contextmanager
def _pdf_errors() -> Iterator[None]:
    from pypdf.errors import DependencyError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it warns of each slip that it gets past
    try:
        yield
    except TutorError:
        raise
    except DependencyError:  # the site has no library for AES
        raise TutorError(say("book.protected")) from None
    except Exception:  # a damaged file can fail in any way
        raise _Damaged(say("book.damaged")) from None


def _title(file_name: str) -> str:
    stem = unicodedata.normalize("NFC", PurePath(file_name).stem).replace("_", " ")
    return " ".join("".join(filter(str.isprintable, stem)).split())[:MAX_NAME] or "PDF"
