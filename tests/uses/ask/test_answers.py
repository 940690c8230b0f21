"""What Ask answers, and when it says that it cannot."""

from pathlib import Path

import pytest

from bench.ask import Question, measure, read_questions
from tests.uses.rulebooks.making import rulebook
from tutor.games import load, shipped_ids
from tutor.rules.notes_file import notes_path
from tutor.uses.ask import answer, game_meant
from tutor.uses.house import found_house
from tutor.uses.night import change_night

DEVELOPMENT = Path(__file__).parents[2] / "rules" / "questions" / "development.yaml"


def ask(game, question, **options):
    return answer(load(game), question, **options)


def meant(game, question):
    other = game_meant(ask(game, question), question, map(load, shipped_ids()))
    return other and other.id


def write_notes(game, notes):
    notes_path(game).parent.mkdir(parents=True)
    notes_path(game).write_text(f"version: 1\ngame: {game}\n{notes}\n", "utf-8")


@pytest.mark.parametrize(
    ("game", "question", "entry"),
    [
        ("batman", "can I shoot a guy if another thug is standing in between us", "sight.line"),
        ("batman", "my friend wants to pass me the baton, does it cost anything", "manip.give"),
        ("batman", "the villain wants to use the same thugs twice, can he", "ruling.same-tile"),
        ("batman", "뱃맨 기절하면 담턴에 뭐함?", "neutral.hero"),
        ("twom", "돈없어서 암것도 못먹으면 어캄", "dusk.food"),
        ("glenmore", "Does the starting tile count as one tile or two?", "setup.home"),
        ("batman", "what does bodyguard do", "term.bodyguard"),
        ("batman", "폭발물 전문가가 뭐예요", "term.munitions-specialist"),
        ("perseverance", "what is a trampler", "term.trampler"),
        ("glenmore", "open the score calculator", "tool.pad"),
    ],
)
def test_plain_words_get_their_answer_with_no_warning(game, question, entry):
    given = ask(game, question)
    assert (given.lead.id, given.warning, meant(game, question)) == (f"{game}.{entry}", None, None)


@pytest.mark.parametrize(
    ("game", "question", "name", "where"),
    [
        ("batman", "Can Nightwing use Sneak Attack", "Nightwing", "boards and tiles"),
        ("batman", "How does the Batclaw work?", "Batclaw", "cards in your box"),
        ("batman", "how do explosions work", "explosion", "page 45"),
        ("batman", "what is on the joker's tile", "Joker", "boards and tiles"),
        ("glenmore", "네스호", "네스호", "landmark cards"),
        ("glenmore", "혼자서 1인플 돌릴수있음?", "1인플", "rules that come with them"),
    ],
)
def test_a_thing_that_is_lacking_is_named_with_where_to_look(game, question, name, where):
    given = ask(game, question)
    assert given.lead.kind == "gap" and given.answering == []
    assert name in given.warning("en") and name in given.warning("ko")
    assert where in given.lead.line("en")


def test_the_term_beside_a_lacking_hero_is_a_link():
    assert ask("batman", "Can Nightwing use Sneak Attack").also[0].id == "batman.term.sneak-attack"


def test_a_hero_named_in_passing_does_not_hide_the_rule():
    given = ask("batman", "how much does it cost Nightwing to climb down")
    assert (given.lead.id, given.lacking) == ("batman.move.climb", "Nightwing")


def test_a_question_that_needs_a_check_gets_the_rule_and_the_check():
    given = ask("batman", "Can I shoot that thug from here?")
    assert (given.lead.id, given.tool.id) == ("batman.sight.line", "sight")


@pytest.mark.parametrize("question", ["may I trade food with my neighbour", "what's a good strategy", "오늘 날씨 어때"])
def test_what_no_rule_answers_gets_a_warning(question):
    assert ask("perseverance", question).warning


def test_a_ruling_takes_no_side_until_the_group_or_the_rulebook_does():
    question, ruling = "can one tile be activated twice", load("batman").rules.ruling("same-tile")
    other = ruling.readings[1]
    assert ask("batman", question).lead.line("en") == "The rules that we have leave this open."
    write_notes("batman", f"rulings: {{same-tile: {{reading: {other.id}}}}}")
    given = ask("batman", question)
    assert other.text("en") in given.lead.line("en") and given.readings == ()
    found_house(load("batman"), "Tuesdays").changed(readings={ruling.id: ruling.default})
    assert [each("en") for each in ask("batman", question).readings] == [
        f"Your group (Tuesdays): {ruling.readings[0].text('en')}"
    ]


def test_what_the_owner_adds_is_no_longer_lacking():
    write_notes("batman", "terms: {batclaw: {title: Batclaw, says: It pulls an enemy one area closer.}}")
    given = ask("batman", "what does the Batclaw do")
    assert (given.lead.id, given.lacking, given.warning) == ("batman.term.batclaw", None, None)


def test_the_rulebook_is_searched_unless_it_is_left_out(run, tmp_path):
    (tmp_path / "book.pdf").write_bytes(rulebook())
    run("rulebook", "batman", tmp_path / "book.pdf")
    assert [page.page for page in ask("batman", "does a zeppelin pay to climb").pages] == [2]
    assert ask("batman", "does a zeppelin pay to climb", pages=False).pages == ()
    listed = run("ask", "does a zeppelin pay to climb", "--game", "batman", "--json", "--all").data
    assert [each["page"] for each in listed if each["kind"] == "page"] == ["2"]


def test_an_option_that_is_not_in_tonights_game_comes_last_unless_it_is_named():
    game = load("glenmore")

    def from_the_cask(question):
        return [".cask." in hit.id for hit in ask("glenmore", question).hits]

    change_night(game, lambda night: night.model_copy(update={"options": ("cask",)}))
    assert from_the_cask("how many points do I get when I sell whisky")[0]
    change_night(game, lambda night: night.model_copy(update={"options": ()}))
    order = from_the_cask("how many points do I get when I sell whisky")
    assert order == sorted(order) and not order[0] and order[-1]
    assert from_the_cask("how do I buy a cellar")[0]


def test_another_game_is_pointed_to_only_for_its_own_things():
    assert meant("batman", "how do I move my Scotsman") == "glenmore"
    assert meant("batman", "해기스는 몇 점이에요") == "glenmore"
    assert meant("twom", "who wins in Glen More") == "glenmore"
    assert meant("batman", "can I pay my friend for a sandwich") is None


def test_the_measure_counts_hits_and_admissions():
    asked = [
        Question("ferry", "en", "do currents cost extra", ("row.current",)),
        Question("ferry", "en", "do currents cost extra", ("spare-oars",)),
        Question("ferry", "en", "best pizza in town", ()),
    ]
    counts = measure(asked)["en"]
    assert (counts["answerable"], counts["right first"], counts["wrong first, with no warning"]) == (2, 1, 1)
    assert (counts["unanswerable"], counts["unanswerable, and admitted"]) == (1, 1)


def test_the_development_questions_stay_above_a_floor():
    for counts in measure(read_questions(DEVELOPMENT)).values():
        assert counts["right first"] >= 0.85 * counts["answerable"]
        assert counts["right in the top three"] >= 0.95 * counts["answerable"]
        assert counts["answerable, but given a warning"] <= 0.15 * counts["answerable"]
        assert counts["unanswerable, and admitted"] >= 0.9 * counts["unanswerable"]
