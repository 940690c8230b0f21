"""What stands in a book's margins: its running heads, and the numbers printed on its pages."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from tutor.uses.rulebooks.layout import Paragraph

_ALONE = 2  # letter heights between a page number and the text
_NUMBER = re.compile(r"^\W*(\d{1,4})\b\W*|\W*\b(\d{1,4})\W*$")
_FRONT = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")  # for the pages before page 1

Page = list[Paragraph]


def without_margins(pages: Sequence[Page]) -> tuple[list[Page], list[str]]:
    """The text of each page, and its number: as printed if most pages agree on where the count starts."""
    seen = Counter(words for page in pages for words in {_head(each) for each in page} if words)
    running = {words for words, count in seen.items() if count >= max(2, len(pages) / 4)}

    def is_margin(paragraph: Paragraph, page: Page) -> bool:
        lone_number = paragraph.margin > _ALONE and _NUMBER.fullmatch(paragraph.lines[0])
        return bool(lone_number) or (len(page) > 1 and _head(paragraph) in running)

    firsts = Counter(
        int(number[1] or number[2]) - index
        for index, page in enumerate(pages)
        for each in page
        if is_margin(each, page) and (number := _NUMBER.search(each.lines[0]))
    )
    first, votes = max(firsts.items(), key=lambda each: each[1], default=(1, 0))
    if votes <= max(1, len(pages) / 2) or first <= -len(_FRONT):
        first = 1
    numbers = [str(first + index) if first + index > 0 else _FRONT[index] for index in range(len(pages))]
    return [[each for each in page if not is_margin(each, page)] for page in pages], numbers


def _head(paragraph: Paragraph) -> str:
    """Its words without the page's number, if it could be a running head."""
    could_be = paragraph.margin and not paragraph.heading and not paragraph.lines[0].endswith((".", "!", "?"))
    return _NUMBER.sub("", paragraph.lines[0]) if could_be else ""
