"""Adding a PDF, and searching it."""

import io

import pytest
from pypdf import PageObject, PdfReader
from pypdf._crypt_providers import _fallback
from pypdf.generic import DecodedStreamObject
from reportlab.pdfgen.canvas import Canvas

from tests.uses.rulebooks.making import changed, locked, pdf_of, rulebook
from tutor.base.text import Text
from tutor.games import load
from tutor.uses.rulebooks import best_passages, books_of
from tutor.uses.rulebooks.pdf import Reading, one_page


@pytest.fixture
def add(run, tmp_path):
    def adding(content, name="Rule_book.pdf", *flags):
        (tmp_path / name).write_bytes(content)
        return run("rulebook", "batman", tmp_path / name, *flags)

    return adding


def found(question, *hints):
    return [(each.book.title, each.page, each.text) for each in best_passages(load("batman"), question, hints)]


def test_columns_are_kept_apart_and_broken_words_are_mended(add):
    assert add(rulebook(), "Rule_book.pdf", "--json").data == {"pages": 4}
    climbing = (
        "A figure that climbs pays one extra movement point for each level that it goes up, and a rope halves that "
        "cost. A zeppelin never pays it, since it is a well-known flier. Other well-known fliers do."
    )
    assert found("how many movement points does climbing cost?") == [("Rule book", 2, climbing)]
    ((_, page, text),) = found("does smoke block shooting")
    assert page == 2 and text.startswith("A ranged attack needs a clear line from the centre") and "rope" not in text
    assert found("what is the capital of Peru") == found("") == []


def test_korean_is_found_whatever_its_particles_and_from_english_by_a_hint(add):
    add(rulebook())
    ((_, page, text),) = found("휴식하면 큐브가 몇 개 돌아오나요?")
    assert page == 3 and "여섯 개를 리저브로 되돌립니다" in text
    assert found("resting", Text("A resting hero", "휴식하는 영웅의 큐브"))[0][1] == 3


def test_a_game_may_have_several_and_one_file_is_kept_once(add):
    add(rulebook())
    add(rulebook(), "again.pdf")
    add(locked(pdf_of([["May a zeppelin moor on a chimney? Only at night."]]), ""), "FAQ.pdf")
    assert [book.title for book in books_of("batman")] == ["Rule book", "FAQ"]
    assert found("moor on a chimney")[0][:2] == ("FAQ", 1)
    assert books_of("twom") == ()


def test_a_page_is_cut_out_alone(add):
    add(rulebook())
    (page,) = PdfReader(io.BytesIO(one_page(books_of("batman")[0], 2))).pages
    assert "zeppelin" in page.extract_text()


def test_it_is_read_in_steps_and_kept_only_at_the_end():
    reading = Reading("batman", "book.pdf", rulebook())
    assert (reading.advance(-1), reading.done, reading.pages, books_of("batman")) == (None, 1, 4, ())
    assert len(reading.advance(60).pages) == 4


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: pdf_of(*[[["7"]]] * 30), "scan"),
        (lambda: locked(rulebook(), "secret"), "locked"),
        (lambda: rulebook()[:900], "damaged"),
        (lambda: b"%PDF-1.7\nnonsense\n%%EOF", "damaged"),
        (lambda: b"", "not a PDF"),
        (lambda: pdf_of(*[[]] * 1001), "1,001 pages"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(add, home, make, words):
    result = add(make())
    assert result.exit_code == 2 and words in result.stderr
    assert not (home / "rulebooks").exists()


def test_a_file_over_the_limit_is_refused_unread(run, tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(300_000_001)
    assert "300 MB" in run("rulebook", "batman", tmp_path / "huge.pdf").stderr


def test_check_knows_a_kept_rulebook(add, run, home):
    add(rulebook())
    assert run("check", home).exit_code == 0
    books_of("batman")[0].file.write_text('{"version": 2}')
    result = run("check", home)
    assert result.exit_code == 1 and "newer" in result.output


def test_a_page_number_is_dropped_and_a_number_in_the_text_is_kept(add):
    add(pdf_of([["The strength of a zeppelin is", "12", *[""] * 30, "7"]]))
    assert books_of("batman")[0].pages[0].passages == ("The strength of a zeppelin is 12",)


def test_an_excerpt_starts_at_the_sentence_that_was_asked_about(add):
    add(rulebook())
    (smoke,), (rope,) = (best_passages(load("batman"), words) for words in ("shut door", "rope"))
    assert smoke.excerpt.startswith("… Smoke blocks the line") and rope.excerpt == rope.text


def passages():
    return [page.passages for page in books_of("batman")[0].pages]


def test_running_heads_are_dropped_and_pages_go_by_their_printed_numbers(add):
    rules = ["Zeppelins drift.", "Ropes halve a climb.", "Smoke hides."]
    add(pdf_of([["Cover"]], *([["Night Patrol", "", rule, *[""] * 30, str(n)]] for n, rule in enumerate(rules, 1))))
    assert passages() == [("Cover",), *((rule,) for rule in rules)]
    assert [page.label for page in books_of("batman")[0].pages] == ["i", "1", "2", "3"]


def test_the_labels_that_a_pdf_records_are_its_page_numbers(add):
    add(changed(rulebook(), lambda writer: writer.set_page_label(0, 3, "/D", prefix="A-", start=7)))
    assert best_passages(load("batman"), "rope")[0].place("en") == "Rule book, p. A-8"


def test_a_page_that_is_drawn_on_its_side_reads_as_an_upright_one(add):
    def turn(writer):
        for page in writer.pages:
            page.rotate(90).transfer_rotation_to_content()
            page.rotate(270)

    add(rulebook())
    add(changed(rulebook(), turn), "turned.pdf")
    upright, turned = books_of("batman")
    assert upright.pages == turned.pages


def test_spaced_capitals_and_a_korean_word_cut_by_a_line_end_are_mended(add):
    add(pdf_of([["R A N G E D  A T T A C K"]], [["영웅은 원거리 무", "기를 들고", "적을 쏩니다."]]))
    assert passages() == [("RANGED ATTACK",), ("영웅은 원거리 무기를 들고 적을 쏩니다.",)]


def test_a_pdf_that_only_forbids_editing_is_read_or_else_is_not_called_damaged(add, monkeypatch):
    protected = locked(rulebook(), "", "AES-128")
    with monkeypatch.context() as as_in_the_site:
        as_in_the_site.setattr("pypdf._encryption.CryptAES", _fallback.CryptAES)
        assert "protected against editing" in add(protected).stderr
    add(protected)
    assert found("rope")[0][1] == 2


def test_a_page_that_unpacks_to_megabytes_is_left_out(add):
    def swell(writer):
        drawing = DecodedStreamObject()
        drawing.set_data(writer.pages[0].get_contents().get_data() + b" " * 9_000_000)
        writer.pages[0].replace_contents(drawing.flate_encode())

    add(changed(rulebook(), swell))
    assert [bool(each) for each in passages()] == [False, True, True, False]


def test_an_icon_is_not_parsed_each_time_that_it_is_placed_and_words_in_a_drawing_are_read(add, monkeypatch):
    canvas = Canvas(written := io.BytesIO())
    canvas.beginForm("icon")
    canvas.circle(5, 5, 5)
    canvas.endForm()
    canvas.beginForm("panel")
    canvas.drawString(50, 700, "A zeppelin never pays for climbing a level.")
    canvas.doForm("icon")
    canvas.endForm()
    for form in ("panel", *["icon"] * 50):
        canvas.doForm(form)
    canvas.save()
    parsed, read = [], PageObject.extract_xform_text
    monkeypatch.setattr(PageObject, "extract_xform_text", lambda *each, **more: parsed.append(1) or read(*each, **more))
    add(written.getvalue())
    assert len(parsed) == 1 and "zeppelin" in books_of("batman")[0].pages[0].passages[0]
