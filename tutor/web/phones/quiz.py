"""The group quiz on a phone. Until the reveal, nothing in it tells the right answer or anyone else's."""

from __future__ import annotations

from functools import partial
from string import ascii_uppercase

import htpy as h

from tutor.base.phrases import say
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.question import QuestionView
from tutor.uses.teach.group_quiz import GroupQuiz
from tutor.uses.teach.guests import Guest
from tutor.web.phones.room import Room

ANSWER = "answer:"


def quiz_pane(ui: Ui, room: Room, guest: Guest) -> h.Node:
    quiz = room.quiz
    team = quiz.team_of(guest.team) if quiz else None
    if quiz and quiz.finished and quiz.asked:
        return _standings(ui, quiz, team)
    if not quiz or team is None or quiz.finished or not room.quiz_shown:
        return h.div(".card")[h.p[ui(say("phones.no-quiz"))]]
    return [
        h.div(".row", data_page=_question(quiz))[
            h.h2[ui(say("group.place", number=quiz.index + 1, count=len(quiz.questions)))],
            h.b(".push")[ui(say("group.points", points=quiz.score(team)))],
        ],
        QuestionView(quiz.question).text(ui),
        h.p(".quiet")[ui(say("phones.look-up"))] if quiz.question.record else None,
        h.div(".answers")[[_option(ui, room, quiz, guest, at) for at in range(len(quiz.question.options))]],
        _verdict(ui, quiz, team) if quiz.revealed else h.p(".sent", role="status")[ui(say("phones.sent"))],
    ]


def chosen(room: Room, guest: Guest) -> str | None:
    """The control of this guest's answer to the open question."""
    if not (quiz := room.quiz) or quiz.revealed or quiz.finished:
        return None
    option = quiz.answer_of(guest.team)
    return None if option is None else _control(quiz, option)


def _question(quiz: GroupQuiz) -> str:
    return f"{quiz.id}-{quiz.index}"


def _control(quiz: GroupQuiz, option: int) -> str:
    return f"{ANSWER}{_question(quiz)}:{option}"


def _answer(room: Room, quiz: GroupQuiz, index: int, guest: Guest, option: int) -> None:
    """The teacher may have gone on since this was drawn."""
    team = quiz.team_of(guest.team)
    if team is not None and quiz.index == index and not quiz.finished:
        quiz.answer(team, option)
        room.changed()


def _option(ui: Ui, room: Room, quiz: GroupQuiz, guest: Guest, at: int) -> h.Element:
    words = h.span[ui.rich(quiz.question.options[at].text)]
    if not quiz.revealed:
        press = ui.on(_control(quiz, at), partial(_answer, room, quiz, quiz.index, guest, at))
        return h.button(".button.option", press, type="button")[h.i[ascii_uppercase[at]], words]
    right, mine = at == quiz.question.answer, at == quiz.answer_of(guest.team)
    look, mark = ("good", "✓") if right else ("bad", "✕") if mine else ("", ascii_uppercase[at])
    return h.button(class_=["button option", look], type="button", disabled=True)[h.i[mark], words]


def _verdict(ui: Ui, quiz: GroupQuiz, team: int) -> h.Node:
    if (option := quiz.answers.get(team)) is None:
        return None
    if mistake := quiz.question.options[option].mistake:
        return ui.note("bad", h.b[ui(say("phones.wrong"))], ui.paragraph(ui.rich(mistake)), role="status")
    return ui.note("good", h.b[ui(say("phones.right"))], role="status")


def _standings(ui: Ui, quiz: GroupQuiz, team: int | None) -> h.Element:
    count = len(quiz.asked)
    rows = [
        h.tr(class_={"mine": team is not None and name == quiz.teams[team]})[
            h.td[f"{place}."], h.td[name], h.td[ui(say("group.score", score=score, count=count))]
        ]
        for place, name, score in quiz.standings
    ]
    return h.div(".card")[h.h2[ui(say("group.scoreboard"))], h.table(".standings")[h.tbody[rows]]]
