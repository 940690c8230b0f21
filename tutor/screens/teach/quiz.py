"""The group quiz: all answer unseen, on their phones or on this screen, and what was missed is taught again."""

from __future__ import annotations

import random
from functools import partial

import htpy as h
from pydantic import Field

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.screens.kit.host import Host
from tutor.screens.kit.ui import Ui
from tutor.screens.parts.question import QuestionView
from tutor.screens.teach.pages import BACK_KEYS, ONWARD_KEYS, Page
from tutor.screens.teach.phones import guests_of, phones_button
from tutor.uses.night import change_night, night_of
from tutor.uses.quiz import make_quiz
from tutor.uses.syllabus import has_table
from tutor.uses.teach.group_quiz import LONGEST_TEAM_NAME, GroupQuiz, seat_key
from tutor.uses.visit import Entries

_COUNTS = ("3", "5", "8", "12", "20")
_MOST_EXTRAS = 10
_IN_A_ROW = 8


class _Lobby(Entries):
    choices: dict[str, str] = Field(default={"count": "5", "scope": "planned"})
    extras: list[str] = Field(default=[], description="Those with neither a seat nor a phone.")
    out: list[int] = Field(default=[], description="The seats that do not answer, such as the teacher's.")


class QuizPage(Page):
    name = "quiz"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._entered = host.visit.entries(self.game, "quiz-lobby", _Lobby)
        self._choices = self._entered.choices
        self._view: QuestionView | None = None
        self._changing: int | None = None  # a team that is answering again

    def render(self, ui: Ui) -> h.Node:
        quiz = self.state.quiz
        return self._question(ui, quiz) if quiz and not quiz.finished else super().render(ui)

    def body(self, ui: Ui) -> h.Node:
        return self._results(ui, self.state.quiz) if self.state.quiz else self._lobby(ui)

    def _entrants(self) -> dict[str, str]:
        """Each one's name, by their key. Whoever has a phone plays."""
        night, lang = night_of(self.game), self.host.lang
        phoned = {guest.team: guest.called(night)(lang) for guest in guests_of(self.host)}
        seats = {
            seat_key(seat): name(lang)
            for seat, name in enumerate(night.names)
            if seat not in self._entered.out or seat_key(seat) in phoned
        }
        extras = {
            f"extra-{at}": name or say("group.team", number=len(night.players) + at + 1)(lang)
            for at, name in enumerate(self._entered.extras)
        }
        return seats | extras | phoned

    def _rows(self, ui: Ui) -> h.Node:
        night, extras, guests = night_of(self.game), self._entered.extras, guests_of(self.host)
        phoned, rows = {guest.seat for guest in guests}, list[h.Node]()
        for at, typed in enumerate([*(player.name for player in night.players), *extras]):
            label, extra = say("group.team", number=at + 1), at - len(night.players)
            beside: h.Node
            if extra >= 0:
                spoken = ui(say("group.remove", name=typed or label))
                beside = ui.button(f"remove:{at}", "✕", partial(extras.pop, extra), aria_label=spoken)
            elif at in phoned:
                beside = _on_a_phone(ui)
            else:
                plays, spoken = at not in self._entered.out, ui(say("group.plays-as", name=typed or label))
                beside = h.label(".row")[
                    ui.switch(f"plays:{at}", spoken, plays, partial(self._take_part, at)), ui(say("group.plays"))
                ]
            limits = {"placeholder": ui(label), "maxlength": LONGEST_TEAM_NAME}
            rows.append(
                h.div(".row")[ui.field(f"team:{at}", label, typed, partial(self._rename, at), **limits), beside]
            )
        return rows, [h.div(".row")[h.b[guest.name], _on_a_phone(ui)] for guest in guests if guest.seat is None]

    def _take_part(self, seat: int, plays: bool) -> None:
        self._entered.out = [each for each in self._entered.out if each != seat] + [seat] * (not plays)

    def _lobby(self, ui: Ui) -> h.Element:
        choices = {
            "count": [(count, count) for count in _COUNTS],
            "scope": [(scope, ui(say(f"group.{scope}"))) for scope in ("planned", "all")],
        }
        settings = [
            h.label(".row")[
                h.h3[ui(say(f"group.{key}"))],
                ui.select(
                    key, say(f"group.{key}"), values, partial(self._choices.__setitem__, key), self._choices[key]
                ),
            ]
            for key, values in choices.items()
        ]
        extras = self._entered.extras
        full = len(extras) >= _MOST_EXTRAS
        start = ui.button(
            "start", say("group.start"), self._start, "primary push", data_keys=ONWARD_KEYS, data_focus=True
        )
        return h.div(".split.alone.grow")[
            h.section(".card")[
                h.h2[ui(say("group.title"))],
                h.p[ui(say("group.about"))],
                h.h3[ui(say("group.teams"))],
                h.div(".stack.scrolls.entrants")[self._rows(ui)],
                h.div(".row")[ui.button("add", say("group.add"), partial(extras.append, ""), disabled=full)],
                h.div(".row.foot")[settings, start],
            ]
        ]

    def _rename(self, at: int, typed: str) -> None:
        """A seat's name is the night's."""
        night, name = night_of(self.game), typed.strip()[:LONGEST_TEAM_NAME]
        if at < len(night.players):
            change_night(self.game, lambda stored: stored.with_name(at, name))
        elif at - len(night.players) < len(self._entered.extras):
            self._entered.extras[at - len(night.players)] = name

    def _start(self) -> None:
        entrants = self._entrants()
        syllabus = self.plan.syllabus
        scope = self.plan.order if self._choices["scope"] == "planned" else syllabus.rules
        # A question is written for the rulebook's wording, which at this table would be a wrong answer.
        rules = [rule for rule in scope if rule not in syllabus.reworded]
        questions = make_quiz(self.game, int(self._choices["count"]), random.getrandbits(32), rules)
        self.state.quiz = GroupQuiz(entrants.values(), questions, entrants)

    def _turn(self, quiz: GroupQuiz) -> int | None:
        """The team whose answer the next pick is. Never one with a phone, whose answer could change whose it is."""
        phoned = {guest.team for guest in guests_of(self.host)}
        waiting = (team for team, key in enumerate(quiz.keys) if team not in quiz.answers and key not in phoned)
        return None if quiz.revealed else next(waiting, None) if self._changing is None else self._changing

    def _answer(self, quiz: GroupQuiz, option: int) -> None:
        if (team := self._turn(quiz)) is not None:
            quiz.answer(team, option)
        self._changing = None

    def _question(self, ui: Ui, quiz: GroupQuiz) -> h.Element:
        if self._view is None or self._view.question is not quiz.question:
            self._view, self._changing = QuestionView(quiz.question), None
        night = night_of(self.game)
        for guest in guests_of(self.host):
            quiz.join(guest.team, guest.called(night)(self.host.lang))
        view, turn, chosen = self._view, self._turn(quiz), set(quiz.answers.values()) if quiz.revealed else set()
        if quiz.revealed:
            last = quiz.index + 1 == len(quiz.questions)
            label, onward = say("group.results" if last else "present.next"), quiz.next
            below = view.answer(ui, self.host, chosen)
        else:
            label, onward = say("group.reveal"), quiz.reveal
            below = h.p(role="status")[ui(_awaited(quiz, turn))]
        card = h.section(".card.grow")[
            h.div(".stack.scrolls.grow", data_key=f"question-{quiz.index}")[
                view.text(ui), view.options(ui, partial(self._answer, quiz), chosen, revealed=quiz.revealed), below
            ]
        ]
        return h.div(".column.teach.large.quizzing", data_phones=True)[
            h.div(".row")[
                h.h2[ui(say("group.place", number=quiz.index + 1, count=len(quiz.questions)))],
                phones_button(ui, self.host, "push") if self.host.phones else None,
                ui.button("stop", say("group.stop"), quiz.finish, "" if self.host.phones else "push"),
                _back(ui, quiz),
                ui.button(
                    "next" if quiz.revealed else "reveal",
                    label,
                    onward,
                    "primary",
                    data_keys=ONWARD_KEYS,
                    data_focus=True,
                ),
            ],
            h.div(".grow")[view.page(ui, card, revealed=quiz.revealed)],
            h.div(class_=["teams", {"crowd": len(quiz.teams) > _IN_A_ROW}])[
                [self._team(ui, quiz, team, team == turn) for team in range(len(quiz.teams))]
            ],
        ]

    def _team(self, ui: Ui, quiz: GroupQuiz, team: int, answering: bool) -> h.Element:
        option = quiz.answers.get(team)
        right = option == quiz.question.answer
        if not quiz.revealed:
            mark, look = "▶ " * answering, "answering" if answering else "answered" * (option is not None)
            said = "…" if option is None else ui(say("group.answered"))
        else:
            mark, look = ("", "") if not quiz.answers else ("✓ ", "good") if right else ("✕ ", "bad")
            said = "–" if option is None else chr(ord("A") + option)
        press = ui.on(f"team:{team}", partial(setattr, self, "_changing", team))
        key = team < _IN_A_ROW and str(team + 1)
        return h.button(press, class_=f"button {look}", type="button", disabled=quiz.revealed, data_keys=key)[
            h.b[mark, quiz.teams[team]], h.span[said, " · ", ui(say("group.points", points=quiz.score(team)))]
        ]

    def _results(self, ui: Ui, quiz: GroupQuiz) -> h.Element:
        another = ui.button("another", say("group.another"), partial(setattr, self.state, "quiz", None))
        ways, asked = h.div(".row")[_back(ui, quiz), another, self._to_table(ui, quiz)], len(quiz.asked)
        if not asked:
            unscored = h.section(".card")[h.h2[ui(say("group.title"))], h.p[ui(say("group.none-scored"))], ways]
            return h.div(".split.alone.grow.large")[unscored]
        places = [
            h.tr[h.td[f"{place}."], h.td[name], h.td[ui(say("group.score", score=score, count=asked))]]
            for place, name, score in quiz.standings
        ]
        missed = [self._missed(ui, rule, names) for rule, names in quiz.missed.items()]
        again = (
            ui.button(
                "again",
                say("group.teach-again"),
                partial(self.host.go, "again"),
                "primary push",
                data_keys=ONWARD_KEYS,
                data_focus=True,
            )
            if missed
            else None
        )
        count = len(quiz.questions)
        all_right = say("group.none-missed") if asked == count else say("group.none-so-far", asked=asked, count=count)
        return h.div(".beside.grow.large.results")[
            h.section(".card")[
                h.h2[ui(say("group.scoreboard"))], h.div(".scrolls.grow")[h.table(".names")[h.tbody[places]]], ways
            ],
            h.section(".card")[
                h.div(".row")[h.h2[ui(say("group.missed"))], again],
                h.div(".stack.scrolls.grow")[missed or ui.note("good", ui(all_right))],
            ],
        ]

    def _to_table(self, ui: Ui, quiz: GroupQuiz) -> h.Node:
        if not has_table(self.game):
            return None
        look = "push" if quiz.missed else "primary push"
        return ui.button("to-table", say("group.to-table"), partial(self.host.open_tab, "table"), look)

    def _missed(self, ui: Ui, name: str, teams: list[str]) -> h.Element:
        rule = self.plan.syllabus.rule(name)
        return ui.note(
            "",
            ui.paragraph(h.b[ui(rule.title), ":"], " ", ui.rich(rule.text)),
            h.p(".quiet")[ui(say("group.missed-by", names=teams))],
        )


def _on_a_phone(ui: Ui) -> h.Element:
    return h.span[ui.icon("smartphone"), ui(say("group.by-phone"))]


def _awaited(quiz: GroupQuiz, turn: int | None) -> Text:
    if turn is not None:
        return say("group.whose", name=quiz.teams[turn])
    count, total = len(quiz.answers), len(quiz.teams)
    return say("group.all-in") if count == total else say("group.on-phones", count=count, total=total)


def _back(ui: Ui, quiz: GroupQuiz) -> h.Element:
    at_the_start = not (quiz.index or quiz.revealed or quiz.finished)
    return ui.button("back", say("present.back"), quiz.back, data_keys=BACK_KEYS, disabled=at_the_start)
