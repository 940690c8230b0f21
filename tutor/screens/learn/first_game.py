"""The screen of a first game: the board, the coach, and what has just happened."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import htpy as h

from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.engine.position import AnyAction, Position
from tutor.engine.showing.views import Display
from tutor.screens.kit.host import Host, Screen
from tutor.screens.kit.ui import Ui
from tutor.screens.learn.first_game_card import coach_card, last_move, new_rules
from tutor.screens.learn.first_game_offer import offer_at
from tutor.screens.learn.first_game_play import FirstGamePlay, only_the_place_is_open
from tutor.screens.parts.badge import badge
from tutor.screens.parts.gist import MOST_WORDS, gist, words_shown
from tutor.screens.parts.house_notes import game_house_notes
from tutor.screens.parts.why import Explanation
from tutor.uses.learn.first_game import CoachedGame
from tutor.uses.learn.progress import Progress

_ROOM_FOR_STEPS = 4  # words: the button that opens them


def first_game_at(host: Host) -> Screen | None:
    coached = CoachedGame.stored(Progress(host.learner, host.game)) if host.game.has_engine else None
    return FirstGameScreen(host, coached) if coached else offer_at(host)


class FirstGameScreen(FirstGamePlay):
    def render(self, ui: Ui) -> h.Node:
        self.catch_up()
        coached, position, offered = self.coached, self.coached.position, self.coached.offered()
        display = self.board.display(position)
        legal = [action for action in offered if position.choices[action]]
        lit = self._lit(position, display, legal)
        play = self.play if offered else None
        lines, focus = new_rules(ui, self), bool(lit) and not self.hint
        shown = replace(display, dials=()) if ui.narrow else display  # the board needs the room
        board = self.board.card(
            ui, position, shown, offered, play, show_legal=True, focus=focus, lit=lit, caption=lines
        )
        told = self._explanation(position, display)
        rules = [coached.question[0]] if coached.question else coached.new_rules
        steps, rulings = (told.trace.steps, told.rulings) if told else ((), ())
        doubt = badge(ui, self.host, self.game, rules, rulings, steps, position)
        notes = game_house_notes(ui, self.host, position, rules, rulings)
        card = coach_card(ui, self, doubt, self._prompt(position, display), notes)
        why = self._why(ui, told, words_shown([card, lines])) if told else None
        return h.div(".split.coached")[board, h.div(".column")[card, why]]

    def _why(self, ui: Ui, told: Explanation, said: int) -> h.Node:
        """In what room is left by the words that the coach has `said`."""
        coached = self.coached
        lead: h.Node = None
        if len(coached.saved.moves) == 1 and told.played and told.good:
            lead = h.p[ui(self.game.first_game(short=coached.saved.short).description)]
        elif told.played and told.good and coached.learners_turn and not coached.stopped:
            lead = last_move(ui, coached)
        if said + words_shown(lead) + _ROOM_FOR_STEPS > MOST_WORDS:
            lead = None
        room = MOST_WORDS - said - words_shown(lead)
        brief = gist(ui, told, self.host.open_rule, self.board, about=coached.new_rules, room=room)
        return h.section(".card.why.brief", aria_label=ui(say("why.title")))[h.div(".stack.scrolls")[lead, brief]]

    def _explanation(self, position: Position, display: Display) -> Explanation | None:
        coached, board = self.coached, self.board
        if coached.question:
            return None
        if board.exploring and (display.steps or display.verdict):
            draw = partial(Position.display, view=board.view(position).id, focus=board.focus)
            return replace(Explanation.of_display(position, display, draw), prompt=None)
        if not (attempt := coached.refusal or position.last) or coached.over:
            return None
        told = Explanation.of_attempts([attempt])
        if attempt.refused:  # the coach's card has said it
            rest = attempt.trace.steps[0].steps + attempt.trace.steps[1:]
            return replace(told, verdict=None, parts=((None, rest),)) if rest else None
        return told

    def _lit(self, position: Position, display: Display, legal: Sequence[AnyAction]) -> dict[str, str | None]:
        """What a click can begin with. Once a piece is picked, the board lights its places."""
        state, board = position.state, self.board
        if self.hint or self._has_picked(legal) or not (display.scene and board.view(position).plays):
            return {}
        drawn = display.scene.clickable()
        playable = [action for action in legal if action.target(state) in drawn]
        playable = [action for action in playable if not action.any_time] or playable
        clicks = [(action.actor(state), action.target(state)) for action in playable]
        if only_the_place_is_open(playable, position):
            return {target or "": None for _, target in clicks}
        return {actor if actor and actor in drawn else target or "": None for actor, target in clicks}

    def _has_picked(self, legal: Sequence[AnyAction]) -> bool:
        board, state = self.board, self.coached.position.state
        return bool(board.exploring and board.clicked) and any(each.actor(state) == board.clicked for each in legal)

    def _prompt(self, position: Position, display: Display) -> Text:
        board = self.board
        if not board.view(position).plays:
            return say("coach.other-view", view=position.view().title)
        if board.exploring and board.idle_click:
            return say("coach.nothing-there")
        return display.prompt or say("coach.choose")
