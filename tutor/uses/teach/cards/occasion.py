"""All that makes tonight's cards differ from anyone else's, small enough to travel in a link."""

from __future__ import annotations

from pydantic import Field

from tutor.base.errors import TutorError
from tutor.base.frozen import Model
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.codes import as_letters, from_letters
from tutor.engine.game import Game
from tutor.lessons.card_notes import figure_at, read_cards, roles_of
from tutor.uses.house import required_house
from tutor.uses.night import Night
from tutor.uses.syllabus import seat


class Occasion(Model):
    night: Night
    house: str = Field("", description="The name of the house rules.")
    readings: dict[str, str] = Field({}, description="By ruling, those that differ from the rulebook's.")
    figures: dict[str, str] = Field({}, description="Those on the cards that the group has changed.")
    wordings: dict[str, dict[str, Text]] = Field({}, description="By role and rule, the owner's corrections.")

    @property
    def code(self) -> str:
        return as_letters(self.model_dump(mode="json", exclude_defaults=True))

    @classmethod
    def read(cls, game: Game, code: str) -> Occasion:
        try:
            occasion = cls.model_validate(from_letters(code))
            for ruling, reading in occasion.readings.items():
                game.rules.ruling(ruling).reading(reading)
        except (TutorError, ValueError, StopIteration):
            raise TutorError(say("cards.bad-link")) from None
        seat(game, len(occasion.night.players), occasion.night.options)
        return occasion


def occasion_of(game: Game, night: Night) -> Occasion:
    """Under the house rules that the user has chosen, and their notes from the rulebook."""
    house, book = required_house(game), game.rules
    lines = [line for card in read_cards(game).values() for _, line in card.lines()]
    cited = {book.full_id(rule) for line in lines for rule in line.rules} if lines else book.reworded
    paths = sorted({path for line in lines for path in line.figures})
    ours, shipped = (game.components.figures(each) if paths else {} for each in (house.components if house else {}, {}))
    readings = house.readings if house else {}
    usual = {name: book.given(name) or book.ruling(name).default for name in readings}
    reworded = {role.id: book.reworded_for(role.id) for role in roles_of(game.about)}
    return Occasion(
        night=night.model_copy(update={"away": ()}),
        house=house.name if house else "",
        readings={name: reading for name, reading in readings.items() if reading != usual[name]},
        figures={path: figure_at(ours, path) for path in paths if figure_at(ours, path) != figure_at(shipped, path)},
        wordings={
            role: {rule: own[rule].line for rule in sorted(own.keys() & cited)} for role, own in reworded.items() if own
        },
    )
