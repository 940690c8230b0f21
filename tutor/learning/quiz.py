"""Quiz questions: made by the engine from a seed where it can, else written, else drawn from the rules' own text."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import cycle, islice
from random import Random
from string import ascii_uppercase
from typing import Any

from tutor.engine.caveats import caveats
from tutor.engine.game import Game
from tutor.engine.position import Position
from tutor.engine.questions import Question
from tutor.engine.record import Record
from tutor.engine.referee import Referee
from tutor.engine.trace import Step, Trace
from tutor.engine.views import Display, Focus
from tutor.lessons.questions import WrittenQuestion, written_questions
from tutor.rules.frozen import FrozenMap
from tutor.rules.phrases import say
from tutor.rules.text import LANGUAGES, Text, joined, plain

Generator = Callable[..., Question]
MOST_OPTIONS = 5
_PROBES = 16  # seeds tried on a generator that asks about more than one rule
_STEADY = 4  # seeds after which a generator is taken to keep to one rule
_TRIES = 24


@dataclass(frozen=True)
class Option:
    text: Text
    mistake: Text | None = None  # the right answer has none


@dataclass(frozen=True, repr=False)
class QuizQuestion:
    game: Game
    rule: str  # the full id
    text: Text  # it states the reading of any ruling that the answer hangs on
    options: tuple[Option, ...]
    steps: tuple[Step, ...] = ()  # the engine's explanation
    record: Record | None = None  # the position, and the actions asked about; a written question has none
    view: str | None = None
    picks: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()

    def __repr__(self) -> str:
        options = [f"  {ascii_uppercase[at]}) {each.text}" for at, each in enumerate(self.options)]
        return "\n".join([str(self.text), *options]).replace("**", "")

    @property
    def answer(self) -> int:
        """The index of the right option."""
        return next(index for index, option in enumerate(self.options) if option.mistake is None)

    @property
    def position(self) -> Position | None:
        return self.record.start if self.record else None

    @property
    def trace(self) -> Trace:
        return Trace(self.game.rules, self.steps)

    @cached_property
    def display(self) -> Display | None:
        """The position as drawn, without the view's own verdict, which might be the answer."""
        if not self.position:
            return None
        whole = self.position.display(self.view, Focus(self.picks))
        return Display(whole.scene, None if whole.scene else whole.chart, meters=whole.meters)

    @property
    def notes(self) -> list[Text]:
        """What the answer rests on."""
        cited = Trace(self.game.rules, (Step(self.rule, self.text), *self.steps))
        return caveats(self.position or Position(self.game, None), cited)


def make_quiz(game: Game, count: int, seed: int, rules: Iterable[str] | None = None) -> list[QuizQuestion]:
    """Questions on different rules, the engine's first. Past one a rule, the engine varies its positions again."""
    random, bank = Random(f"quiz {seed}"), bank_of(game)
    order = rules_to_ask(game, game.rules.graph if rules is None else rules, random)
    order += islice(cycle([rule for rule in order if rule in bank.generated]), max(count - len(order), 0))
    asked = (bank.question(rule, random.getrandbits(32)) for rule in order)
    return list(islice(filter(None, asked), max(count, 0)))


def rules_to_ask(game: Game, rules: Iterable[str], random: Random) -> list[str]:
    """Shuffled, with those that have the better kind of question first."""
    bank, pool = bank_of(game), list(dict.fromkeys(game.rules[rule].id for rule in rules))
    random.shuffle(pool)
    return sorted(pool, key=lambda rule: 0 if rule in bank.generated else 1 if rule in bank.written else 2)


class _Consulted(dict[str, str]):
    """Default readings that note each ruling looked up, even by a referee whose steps are thrown away."""

    def get(self, ruling: str, default: Any = None, /) -> Any:
        return self.setdefault(ruling, default)


class Bank:
    """Every way that one game can ask about its rules."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def written(self) -> dict[str, list[WrittenQuestion]]:
        by_rule: dict[str, list[WrittenQuestion]] = {}
        for question in written_questions(self.game):
            by_rule.setdefault(question.rule, []).append(question)
        return by_rule

    @cached_property
    def generated(self) -> dict[str, list[tuple[Generator, int]]]:
        """For each rule, the generators that ask about it, each with a seed at which it does."""
        by_rule: dict[str, list[tuple[Generator, int]]] = {}
        for generator in self.game.engine.questions if self.game.has_engine else ():
            seeds: dict[str, int] = {}
            for seed in range(_PROBES):
                if seed >= _STEADY and len(seeds) == 1:
                    break
                question = self._run(generator, seed)
                if _wrong_options(question):
                    seeds.setdefault(self.game.rules[question.rule].id, seed)
            for rule, seed in seeds.items():
                by_rule.setdefault(rule, []).append((generator, seed))
        return by_rule

    def question(self, rule: str, seed: int) -> QuizQuestion | None:
        """None only in a game whose one rule has no question."""
        random = Random(f"{rule} {seed}")
        if rule in self.generated:
            question = self._generated(rule, random)
        elif rule in self.written:
            question = self._written(random.choice(self.written[rule]))
        else:
            question = self._from_text(rule, random)
        if len(question.options) < 2:
            return None
        right, *wrong = question.options
        options = [right, *random.sample(wrong, min(len(wrong), MOST_OPTIONS - 1))]
        random.shuffle(options)
        return replace(question, options=_in_reading_order(options))

    def _run(self, generator: Generator, seed: int, readings: dict[str, str] | None = None) -> Question:
        """The components that the generator read on the way are noted on the question's steps."""
        ref = Referee(self.game.rules, self.game.components.box(FrozenMap()), {} if readings is None else readings)
        question = generator(Random(seed), ref, lambda name: self.game.position(name).state)
        ref.tell(*question.steps)
        read = Trace(self.game.rules, ref.told()).figures
        return replace(question, steps=(*(replace(s, figures=read) for s in question.steps[:1]), *question.steps[1:]))

    def _generated(self, rule: str, random: Random) -> QuizQuestion:
        generator, sure = random.choice(self.generated[rule])
        for seed in [*(random.getrandbits(32) for _ in range(_TRIES)), sure]:
            made = self._run(generator, seed, consulted := _Consulted())
            if self.game.rules.full_id(made.rule) == rule and _wrong_options(made):
                break
        hanging = [ruling for ruling in consulted if self._hangs_on(ruling, made, generator, seed)]
        return QuizQuestion(
            self.game,
            rule,
            self._stating(made.text, hanging),
            (Option(_words(made.answer)), *_wrong_options(made)),
            made.steps,
            self.game.trial_record(made.trial),
            made.view,
            made.picks,
            made.marks,
        )

    def _hangs_on(self, ruling: str, made: Question, generator: Generator, seed: int) -> bool:
        for other in self.game.rules.ruling(ruling).readings[1:]:
            try:
                again = self._run(generator, seed, {ruling: other.id})
            except Exception:  # a generator may count on the default reading, and then it hangs on it
                return True
            if (again.answer, again.trial.state) != (made.answer, made.trial.state):
                return True
        return False

    def _stating(self, text: Text, rulings: Iterable[str]) -> Text:
        open_ones = [self.game.rules.ruling(name) for name in rulings]
        readings = [say("quiz.reading", question=each.question, reading=each.readings[0].text) for each in open_ones]
        return joined([text, *readings], "\n")

    def _written(self, written: WrittenQuestion) -> QuizQuestion:
        options = (Option(written.right), *(Option(wrong.say, wrong.mistake) for wrong in written.wrong))
        text = self._stating(written.ask, filter(None, [written.ruling]))
        return QuizQuestion(self.game, written.rule, text, options)

    def _from_text(self, name: str, random: Random) -> QuizQuestion:
        """For a game with no questions of its own: tell a rule from its neighbours."""
        rule = self.game.rules[name]
        others = [other for other in self.game.rules if other.text != rule.text]
        random.shuffle(others)
        others.sort(key=lambda other: other.topic != rule.topic)
        wrong = (Option(other.text, say("quiz.other-rule", title=other.title)) for other in others[:2])
        return QuizQuestion(self.game, name, say("quiz.which-text", title=rule.title), (Option(rule.text), *wrong))


@lru_cache(maxsize=32)
def bank_of(game: Game) -> Bank:
    return Bank(game)


def _words(answer: Any) -> Text:
    return plain(str(answer).replace("-", "−") if isinstance(answer, int) else answer)


def _wrong_options(question: Question) -> list[Option]:
    """Two mistakes that give one answer share its option, and a mistake that gives the right answer has none."""
    right, by_answer = _words(question.answer), dict[str, tuple[Text, list[Text]]]()
    for wrong in question.wrong:
        words = _words(wrong.answer)
        if all(words(lang) != right(lang) for lang in LANGUAGES):
            by_answer.setdefault(words("en"), (words, []))[1].append(wrong.mistake)
    return [
        Option(words, first if not more or more[0] == first else say("quiz.either", one=first, other=more[0]))
        for words, (first, *more) in by_answer.values()
    ]


def _in_reading_order(options: list[Option]) -> tuple[Option, ...]:
    """Numbers go up; words stay shuffled."""
    try:
        return tuple(sorted(options, key=lambda option: int(option.text("en").replace("−", "-"))))
    except ValueError:
        return tuple(options)
