"""A lesson with its positions worked out, and the finding of a game's lessons."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from tutor.base.errors import DataError, Problem, UnknownName
from tutor.base.paths import home, shared
from tutor.base.phrases import say
from tutor.base.reader import name_of, read, yaml_files
from tutor.base.text import Text
from tutor.base.validation import convert
from tutor.engine.caveats import corrections, deciding
from tutor.engine.chance import Chance
from tutor.engine.game import Game, blame
from tutor.engine.position import AnyAction, Position
from tutor.engine.trace import Step, Trace
from tutor.games import load
from tutor.lessons.goals import Answer, Outcome, ask, holds, which
from tutor.lessons.script import LessonFile, LessonStep, Option


@dataclass(frozen=True)
class Stage:
    """A step, and the position that it starts from. A game without an engine has none."""

    step: LessonStep
    start: Position | None

    def play(self, actions: Iterable[AnyAction | str], *, strict: bool = False) -> Outcome:
        assert self.start
        return Outcome.of(self.start, actions, Chance(self.step.chance, seed=0, strict=strict))

    @cached_property
    def scripted(self) -> Outcome | None:
        """The lesson's own line: the solution, the predicted actions or the opponent's."""
        step = self.step
        return self.play(step.solution or step.play or step.opponent, strict=True) if self.start else None

    @cached_property
    def answer(self) -> Answer:
        if self.step.answer and self.scripted:
            return ask(self.step.answer, self.scripted)
        if self.step.which and self.scripted:
            return which(self.step.which, [option.value for option in self.step.options], self.scripted)
        return Answer(self.step.right)

    def offered(self, position: Position) -> list[AnyAction]:
        """The actions to choose from, illegal ones too: trying one is how a learner meets the rule."""
        patterns = self.step.offer
        return [each for each in position.choices if not patterns or any(map(each.matches, patterns))]

    @property
    def wants_refusal(self) -> bool:
        return any(goal.lower().startswith("refused") for goal in self.step.goal)

    def solves(self, outcome: Outcome) -> bool:
        return outcome.refused == self.wants_refusal and all(holds(goal, outcome) for goal in self.step.goal)

    @cached_property
    def names(self) -> dict[str, Text]:
        """Of what can be clicked as the step opens."""
        scene = self.start.display(self.step.view, self.step.focus).scene if self.start else None
        return scene.clickable() if scene else {}

    def label(self, option: Option) -> Text:
        return option.say or (option.at and self.names.get(option.at)) or option.label

    @property
    def end(self) -> Position | None:
        supposed = self.step.kind == "predict" and not self.step.keep
        return self.scripted.position if self.scripted and not supposed else self.start

    @cached_property
    def told(self) -> tuple[Step, ...]:
        return (*self.scripted.trace.steps, *self.answer.steps) if self.scripted else ()

    @cached_property
    def rules(self) -> tuple[str, ...]:
        """The rules that the engine cites in this step."""
        return tuple(dict.fromkeys(inner.rule for step in self.told for inner in step.walk()))

    @property
    def named(self) -> tuple[str, ...]:
        """The rules that it cites, asks about or rests on."""
        return (*self.rules, *self.step.asks, *self.step.rests_on)

    @cached_property
    def rulings(self) -> tuple[str, ...]:
        """Those that decide how the lesson's own line goes, or that the step says how this table plays."""
        played = [ruling for each in self.scripted.attempts for ruling in deciding(each)] if self.scripted else []
        return (*played, *self.answer.rulings, *self.step.this_table)


class Lesson:
    def __init__(self, game: Game, file: Path, *, own: bool = False) -> None:
        """A user's `own` lesson may be in one language."""
        self.game = game
        self.id = f"{game.id}/{name_of(file)}"
        self.own = own
        self.document = read(file)
        self.script = convert(self.document, LessonFile, () if own else game.about.languages)
        self.title = self.script.title
        with blame(self.document, "teaches"):
            self.teaches = tuple(game.rules[rule].id for rule in self.script.teaches)

    def __repr__(self) -> str:
        return f"Lesson({self.id!r})"

    @property
    def tasks(self) -> int:
        return sum(step.is_task for step in self.script.steps)

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        """Each step starts where the lesson's own line left off, so any step can be opened directly."""
        game, spec, stages = self.game, self.script.position, []
        position = game.settled(spec, self.document.at("position")) if spec else None
        for index, step in enumerate(self.script.steps):
            document = self.document.at("steps", index)
            if step.position:
                position = game.settled(step.position, document.at("position"))
            if position is None and (step.solution or step.opponent or step.answer or step.which):
                raise DataError(document.problem(say("check.no-position")))
            stages.append(Stage(step, position))
            with blame(document):
                position = stages[-1].end
                stages[-1].answer  # noqa: B018  (a bad query is reported with its line)
        return tuple(stages)

    def rules_of(self, stage: Stage) -> tuple[str, ...]:
        """The rules that a task cites or asks about."""
        asked = map(self.game.rules.full_id, stage.step.asks)
        return tuple(dict.fromkeys([*asked, *stage.rules])) if stage.step.is_task else ()

    def corrections(self, stage: Stage) -> list[Text]:
        """What the owner's rulebook says against a step. Nobody is graded on such a step."""
        rules, step = self.game.rules, stage.step
        if self.game.ours is self.game:
            return []
        # A step that only tells, or that names no rule, may tell of any rule of the lesson.
        told = (*step.rests_on, *(self._only_told if step.is_task and stage.named else self.teaches))
        about = (*step.asks, *told, *step.refusals)
        rulings = (*stage.rulings, *(each.id for rule in told for each in rules.rulings_on(rule)))
        return corrections(stage.start or Position(self.game, None), Trace(rules, stage.told), rulings, about)

    @cached_property
    def _only_told(self) -> list[str]:
        """The rules that it teaches and no step names: any step may be the one that tells them."""
        named = {self.game.rules.full_id(rule) for stage in self.stages for rule in stage.named}
        return [rule for rule in self.teaches if rule not in named]

    def demonstration(self, rule: str) -> int | None:
        """The index of the first task that cites a rule."""
        return next((index for index, stage in enumerate(self.stages) if rule in self.rules_of(stage)), None)

    def steps_up_to(self, task: int) -> range:
        """A task, with the steps before it that tell what it needs."""
        first = task
        while first and not self.script.steps[first - 1].is_task:
            first -= 1
        return range(first, task + 1)

    def step_for(self, rules: Iterable[str]) -> int:
        """Where the first of these rules is taught. With none left to teach, at the closing task."""
        tasks = (task for rule in rules if (task := self.demonstration(rule)) is not None)
        return self.steps_up_to(min(tasks, default=len(self.script.steps) - 1))[0]


def own_folder(game: Game) -> Path:
    return home() / "lessons" / game.id


def read_lessons(game: Game) -> tuple[list[Lesson], list[Problem]]:
    """The game's lessons and the user's own in path order, and what is wrong with any that cannot be read."""
    lessons: dict[str, Lesson] = {}
    problems: list[Problem] = []
    for index, folder in enumerate((game.folder / "lessons", *shared("lessons", game.id), own_folder(game))):
        for file in yaml_files(folder):
            try:
                lesson = _cached(game, file, index > 0, file.stat().st_mtime_ns)
            except DataError as error:
                problems += error.problems
                continue
            if lessons.setdefault(lesson.id, lesson) is not lesson:
                problems.append(Problem(file, 1, say("check.lesson-used", lesson=lesson.id)))
    return sorted(lessons.values(), key=lambda lesson: lesson.script.order), problems


def lessons_of(game: Game) -> list[Lesson]:
    return read_lessons(game)[0]


def find_lesson(name: str) -> Lesson:
    """A lesson by its id, such as `batman/movement`."""
    name = name.strip().lower()
    game = load(name.partition("/")[0])
    lessons, problems = read_lessons(game)
    for lesson in lessons:
        if lesson.id == name:
            return lesson
    if broken := [problem for problem in problems if f"{game.id}/{name_of(problem.file)}" == name]:
        raise DataError(*broken)
    raise UnknownName(name, [lesson.id for lesson in lessons], say("kind.lesson"))


@lru_cache(maxsize=256)
def _cached(game: Game, file: Path, own: bool, _changed: int) -> Lesson:
    return Lesson(game, file, own=own)
