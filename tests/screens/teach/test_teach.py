"""The Teach tab, pressed as a teacher would."""

import base64
import html
import re

import pytest

import tutor
from tests.uses.made_up import made_up
from tutor.base.reader import read
from tutor.uses.house import found_house
from tutor.uses.links import tell_site
from tutor.uses.syllabus import has_table
from tutor.uses.teach.plan_files import read_plan

MARKUP = "<i>Tom & Jo</i>"


@pytest.fixture
def teach(app):
    return editing("ferry")


def editing(plan):
    opened = tutor.teach(plan, "en").app
    opened.press("plan:edit")
    return opened


def words(app, part="html"):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", getattr(app.page, part))).split())


def press(app, *names):
    for name in names:
        app.press(name)


def offers(app, name):
    return f'data-do="{name}"' in app.page.html


def test_too_little_time_is_said_and_can_be_put_right(teach):
    teach.press("minutes", "1")
    assert "do not fit in 1 minute: they need 2" in words(teach)
    teach.press("allow")
    assert "do not fit" not in words(teach)
    teach.press("minutes", "soon")
    assert "not 'soon'" in words(teach)
    assert teach.screen.plan.minutes == 2


def test_editing_warns_mends_undoes_and_outlives_the_tab(teach):
    first = teach.screen.plan
    press(teach, "point:ferry.turn.roll", "earlier:ferry.row.cost")
    assert "“Cost of rowing” comes before “Upstream only”" in words(teach)
    teach.press("mend")
    assert teach.screen.plan == first
    press(teach, "drop:ferry.row.current", "tab:teach", "plan:edit")
    assert "At the first current + Currents" in words(teach)
    teach.press("minutes", "20")
    assert set(first.order) - set(teach.screen.plan.order) == {"ferry.row.current"}
    teach.press("undo")
    teach.press("add:ferry.row.current")
    assert teach.screen.plan == first


@pytest.mark.parametrize(
    ("there", "back"),
    [
        (["players:2"], ["players:4"]),
        (["minutes", "3"], ["minutes", "12"]),
        (["option:boat", "yes"], ["option:boat", "no"]),
        (["known:base", "yes"], ["known:base", "no"]),
    ],
)
def test_a_change_of_setting_keeps_the_edits_and_changing_it_back_restores_them_all(app, there, back):
    teach = editing("glenmore")
    teach.press("minutes", "12")
    slides, waiting = teach.screen.plan.slides, teach.screen.plan.deferred[-1].id
    dropped = {rule.id for rule in slides[-1].rules}
    press(teach, f"drop:point:{slides[-1].rules[0].id}", f"later:point:{slides[2].rules[0].id}", f"add:{waiting}")
    edited = teach.screen.plan
    if there[0] != "known:base":
        teach.press("plan:done")
    teach.press(*there)
    assert teach.screen.plan != edited
    assert not dropped.intersection(teach.screen.plan.order)
    assert (waiting in teach.screen.plan.order) == (there[0] != "known:base")
    teach.press(*back)
    assert teach.screen.plan == edited


def test_players_changed_at_the_table_bring_their_rules_into_the_edited_plan(app):
    teach = editing("glenmore")
    teach.press(f"later:point:{teach.screen.plan.slides[2].rules[0].id}")
    edited = teach.screen.plan.order
    press(teach, "tab:table", "players:2", "tab:teach")
    order = teach.screen.plan.order
    assert "glenmore.die.move" in order
    assert [rule for rule in order if rule in edited] == [rule for rule in edited if rule in order]


def test_a_saved_plan_opens_in_another_app_and_its_words_stay_text(teach, home):
    press(teach, "point:ferry.turn.roll", "drop:ferry.row.current")
    teach.press("name", MARKUP)
    teach.press("note:ferry.turn.roll", MARKUP)
    press(teach, "save", "save")
    (file,) = (home / "plans" / "ferry").iterdir()
    other = tutor.teach(tutor.plan("ferry"), "en").app
    assert other.screen.plan != teach.screen.plan
    other.press("open", file.name)
    assert other.screen.plan == teach.screen.plan
    press(other, "present", "next")
    assert f"Your note: {MARKUP}" in words(other, "aside")
    assert MARKUP not in other.page.aside


def saved(home):
    return {file.name: read_plan(read(file)) for file in (home / "plans" / "ferry").iterdir()}


def put(home, name, text):
    file = home / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return file


def test_saving_asks_before_it_replaces_edits_made_to_the_file(teach, home):
    teach.press("name", "Friday")
    teach.press("save")
    file = home / "plans" / "ferry" / "friday.yaml"
    file.write_text(file.read_text().replace("minutes: 15", "minutes: 9"))
    press(teach, "drop:point:ferry.turn.roll", "save")
    assert "was changed somewhere else" in words(teach)
    assert saved(home)["friday.yaml"].minutes == 9
    teach.press("sure:keep-both")
    assert {(plan.name, plan.minutes) for plan in saved(home).values()} == {("Friday", 9), ("Friday 2", 15)}


def test_undoing_an_edit_that_was_saved_is_no_change_made_elsewhere(teach, home):
    first = teach.screen.plan.order
    press(teach, "save", "drop:point:ferry.turn.roll", "save", "undo", "save")
    assert [plan.order for plan in saved(home).values()] == [first]


def test_a_name_in_use_is_asked_about_and_plans_are_listed_by_name_and_deleted(teach, home):
    teach.press("name", "Friday, at Jo's!")
    teach.press("save")
    other = editing("ferry")
    assert "Saved plans… Friday, at Jo's!" in words(other)
    other.press("minutes", "7")
    other.press("name", "friday, at jo's!")
    other.press("save")
    assert [plan.minutes for plan in saved(home).values()] == [15]
    other.press("sure:replace")
    assert [plan.minutes for plan in saved(home).values()] == [7]
    press(other, "delete", "dialog:close")
    assert saved(home)
    press(other, "delete", "sure:delete")
    assert (saved(home), offers(other, "delete"), other.screen.plan.minutes) == ({}, False, 7)


def test_a_saved_plan_that_cannot_be_opened_says_why_and_can_be_deleted(teach, home):
    file = put(home, "plans/ferry/old.yaml", "version: 1\ngame: ferry\nminutes: 5\nplan: [sail]")
    teach.repaint()
    teach.press("open", file.name)
    assert "Unknown rule" in words(teach)
    teach.press("sure:delete")
    assert not file.exists()


def test_a_note_on_no_point_is_named_wherever_the_plan_is_used_and_outlives_saving(teach, home):
    notes = "notes: {topic.rowign: Go slowly}"
    file = put(home, "plans/ferry/old.yaml", f"version: 1\ngame: ferry\nminutes: 5\nplan: [turn.roll]\n{notes}")
    teach.repaint()
    teach.press("open", file.name)
    assert "old.yaml, line 5: Unknown point 'topic.rowign'. Did you mean 'topic.rowing'?" in words(teach)
    teach.press("minutes", "6")
    for name in ("save", "teach:quiz", "teach:plan", "present"):
        teach.press(name)
        assert "Did you mean 'topic.rowing'?" in words(teach, "aside" if name == "present" else "html")
    plan = saved(home)["old.yaml"]
    assert (plan.minutes, plan.notes) == (6, {"topic.rowign": "Go slowly"})


def test_broken_house_rules_are_named_and_no_handout_is_made_without_them(teach, ferry):
    sent = []
    teach.on_download = lambda name, content, _: sent.append({"name": name, "content": content})
    found_house(ferry, "Ours").file.write_text("version: 1\ngame: ferry\nhouse: Ours\nreadings:\n\ta: b")
    teach.press("teach:cards")
    assert ("ours.yaml:5" in words(teach), offers(teach, "cards:print"), sent) == (True, False, [])
    teach.press("tab:teach")
    for name in ("teach:plan", "present"):
        teach.press(name)
        assert "House rules ours.yaml, line 5" in words(teach, "aside" if name == "present" else "html")


def test_a_broken_file_leaves_the_plan_alone(teach):
    before = teach.screen.plan
    teach.press("upload", base64.b64encode(b"version: 1\ngame: ferry\nminutes: 5\nplan: [sail]").decode())
    assert "Unknown rule" in words(teach)
    assert teach.screen.plan == before


def test_a_quiz_scores_and_teaches_again_what_was_missed(teach):
    press(teach, "teach:quiz", "add")
    teach.press("team:0", MARKUP)
    teach.press("count", "3")
    teach.press("start")
    quiz = teach.screen.state.quiz
    for index, question in enumerate(quiz.questions):
        right, wrong = f"option:{question.answer}", f"option:{int(not question.answer)}"
        press(teach, wrong, wrong if index == 1 else right, "team:0", right, "reveal", "next")
    assert f"1. {MARKUP} 3 of 3 2. Player 2 2 of 3" in words(teach)
    assert MARKUP not in teach.page.html
    teach.press("again")
    assert teach.screen.plan.order == (quiz.questions[1].rule,)
    while teach.screen.bare:
        teach.press("next")
    assert "Scoreboard" in words(teach)


def test_a_quiz_ended_at_once_claims_nothing_and_can_be_taken_up_again(teach):
    press(teach, "teach:quiz", "start", "stop")
    assert "there are no scores" in words(teach)
    teach.press("back")
    right = f"option:{teach.screen.state.quiz.question.answer}"
    press(teach, right, right, "reveal", "stop")
    assert "answered only 1 of the" in words(teach)
    assert "Nothing was missed" not in words(teach)


def test_a_clicker_goes_from_the_teach_through_the_quiz_and_marks_nobody_wrong(teach):
    teach.press("present")
    pressed = []
    while keyed := re.findall(r'<button data-do="([^"]+)"[^>]*data-keys="[^"]*PageDown', teach.page.html):
        pressed += keyed
        teach.press(*keyed)
        assert "✕ Player" not in words(teach)
    assert list(dict.fromkeys(pressed)) == ["next", "quiz", "start", "reveal"]
    assert "there are no scores" in words(teach)


def test_the_buttons_download_the_cards_and_the_crib(teach):
    sent = []
    teach.on_download = lambda name, content, _: sent.append({"name": name, "content": content})
    teach.press("name", MARKUP)
    press(teach, "teach:cards", "cards:print", "cards:crib")
    assert [each["name"] for each in sent] == ["ferry-cards-en.html", "ferry-crib-en.html"]
    assert (sent[0]["content"].count("<article"), html.escape(MARKUP) in sent[1]["content"]) == (1, True)


def test_a_game_with_rules_alone_is_planned_presented_and_quizzed(app, home):
    toy = made_up(home, {"a": [], "b": ["a"]})
    teach = tutor.teach("toy", "ko").app
    assert not has_table(toy)
    assert "table" not in teach.tabs
    press(teach, "present", "next", "next")
    assert "Do b." in words(teach)
    assert not offers(teach, "present:lab")
    press(teach, "present:end", "quiz", "start")
    question = teach.screen.state.quiz.question
    press(teach, f"option:{question.answer}", "reveal")
    assert "✓ 플레이어 1" in words(teach)


def test_the_quiz_leads_on_to_the_table(app):
    teach = tutor.teach("glenmore", "en").app
    press(teach, "teach:quiz", "start", "option:0", "reveal", "stop", "to-table")
    assert teach.tab == "table" and offers(teach, "new")


def test_the_cards_offer_a_qr_code_only_if_there_is_a_site_for_it_to_lead_to(teach):
    teach.press("teach:cards")
    assert offers(teach, "teach:plan") and not offers(teach, "cards:share")
    tell_site("https://club.example/tutor/")
    teach.repaint()
    teach.press("cards:share")
    assert "https://club.example/tutor/#/ferry/teach/cards/" in teach.page.html
