"""What cards do. Each effect is data; a card's effects wait on the agenda until their turn."""

from dataclasses import replace

from tutor.engine import FrozenMap, TutorError, deal, quiet
from tutor.games.twom.box import SLOTS, Deck, Effect, Ref
from tutor.games.twom.component_sets import ideas_deck
from tutor.games.twom.names import fighter, people, person
from tutor.games.twom.narration import card_effects as narrate
from tutor.games.twom.rules.group.characters import hurt, shift
from tutor.games.twom.rules.group.supply import cards, deck_left, discard, draw, gain
from tutor.games.twom.rules.medicine import treatment
from tutor.games.twom.state import MAX_EFFECTS, MAX_GROUP, Character, Cue, Enemy, Fight, State, Trade
from tutor.games.twom.voice import d10, say, step

RULE_OF: dict[Deck, str] = {
    "events": "morning.event",
    "backs": "action.shelter-card",
    "visitors": "action.outside",
    "locations": "scavenge.location",
    "exploration": "scavenge.deck",
    "findings": "scavenge.findings",
    "residents": "noise.roll",
    "raids": "raid.loss",
    "fate": "dawn.fate",
    "narratives": "dawn.narrative",
}


def effect_at(ref: Ref, cue: Cue) -> Effect:
    try:
        effect = cards(ref, cue.deck)[cue.card].then[cue.path[0]]
        for option, index in zip(cue.path[1::2], cue.path[2::2], strict=True):
            effect = effect.options[option].then[index]
    except (IndexError, ValueError):
        raise TutorError(say("error.cue", card=cards(ref, cue.deck)[cue.card].name)) from None
    return effect


def queue(state: State, at: Cue, count: int) -> State:
    """Puts the effects of a card, or of one of its options, ahead of all that waits."""
    if len(state.agenda) + count > MAX_EFFECTS:
        raise TutorError(say("error.endless"))
    return replace(state, agenda=(*(replace(at, path=(*at.path, index)) for index in range(count)), *state.agenda))


def show(state: State, ref: Ref, deck: Deck, name: str) -> State:
    card = cards(ref, deck)[name]
    ref.tell(step(RULE_OF[deck], say("card.drawn", deck=say(f"deck.{deck}"), card=card.name), about=["card"]))
    shown = state.shown if deck == "findings" else Cue(deck, name)
    return queue(replace(state, shown=shown), Cue(deck, name), len(card.then))


def turn_up(state: State, ref: Ref, deck: Deck) -> State:
    state, name = draw(state, ref, deck)
    return show(state, ref, deck, name)


def take_option(state: State, ref: Ref, cue: Cue, index: int) -> State:
    return queue(state, replace(cue, path=(*cue.path, index)), len(effect_at(ref, cue).options[index].then))


def resolve_next(state: State, ref: Ref) -> State:
    cue, state = state.agenda[0], replace(state, agenda=state.agenda[1:])
    effect, rule = effect_at(ref, cue), RULE_OF[cue.deck]
    if effect.do != "roll":
        return perform(state, ref, effect, rule)
    roll = d10(ref, cards(ref, cue.deck)[cue.card].name)
    ref.tell(step(rule, say("card.rolled", roll=roll), about=["card"]))
    reached = [index for index, option in enumerate(effect.options) if roll <= option.upto]
    return take_option(state, ref, cue, reached[0]) if reached else state


def perform_all(state: State, ref: Ref, effects: tuple[Effect, ...], rule: str, only: str = "") -> State:
    """For the plain effects of a fitting, an objective or a shelter card, which never wait for a choice."""
    for effect in effects:
        state = perform(state, ref, effect, rule, only)
    return state


def perform(state: State, ref: Ref, effect: Effect, rule: str, only: str = "") -> State:
    """Also scavenge.return-cards, and trade.when: only a card opens a trade."""
    match effect.do:
        case "gain":
            return gain(state, ref, effect.items, rule)
        case "lose" | "remove":
            return discard(state, ref, effect.items, for_good=effect.do == "remove")
        case "raise":
            return _raise(state, ref, effect, [only] if only else state.present)
        case "find":
            for _ in range(effect.by):
                state, name = draw(state, ref, "findings")
                state = queue(state, Cue("findings", name), len(ref.box.findings[name].then))
            return state
        case "noise":
            noise = min(max(state.noise + effect.by, 1), ref.box.noise)
            ref.tell(step("noise.track", say("noise.moves", old=state.noise, new=noise), about=["noise"]))
            return replace(state, noise=noise)
        case "listen":
            state, heard = noise_roll(state, ref)
            return turn_up(state, ref, "residents") if heard else state
        case "return":
            count = min(effect.by, state.unknown)
            ref.tell(narrate.cards_returned(count, state.unknown - count))
            return replace(state, unknown=state.unknown - count)
        case "cold":
            return add_cold(state, ref, effect.by, rule)
        case "chill":
            return _chill(state, ref, effect.by)
        case "treat":
            return _treat(state, ref, effect)
        case "relocate":
            return _relocate(state, ref, SLOTS.index(effect.slot))
        case "fight":
            return _start_fight(state, ref, effect)
        case "trade":
            ref.tell(narrate.trade_offered(state, effect))
            return replace(state, trade=Trade(effect.by, effect.items))
        case "join":
            return _join(state, ref)
        case "unlock":
            return _unlock(state, ref)
        case "ceasefire":
            starters = [who for who, character in state.group.items() if not character.newcomer]
            ref.tell(narrate.ceasefire(starters))
            return replace(state, ending="won" if starters else "outlived")
        case "roll" | "choose":
            raise TutorError(say("error.nested"))


def add_cold(state: State, ref: Ref, by: int, rule: str) -> State:
    cold = max(state.cold + by, 0)
    ref.tell(step(rule, say("cold.moves", old=state.cold, new=cold), about=["cold"]))
    return replace(state, cold=cold)


def _raise(state: State, ref: Ref, effect: Effect, among: list[str]) -> State:
    if effect.who == "one" and len(among) > 1:
        among = [ref.chance(say("card.whom"), among, lambda who: person(ref, who))]
    for who in among:
        if effect.by > 0 or state.group[who].level(effect.state):
            state = hurt(state, ref, who, effect.state, effect.by)
    return state


def noise_roll(state: State, ref: Ref) -> tuple[State, bool]:
    """And whether someone has heard."""
    roll = d10(ref, say("noise.roll"))
    heard = roll <= state.noise
    text = say("noise.heard" if heard else "noise.unheard", roll=roll, noise=state.noise)
    ref.tell(step("noise.roll", text, about=["noise"]))
    return replace(state, noise=1) if heard else state, heard


def _chill(state: State, ref: Ref, limit: int) -> State:
    bites = state.cold >= limit
    ref.tell(step("dawn.cold", say("cold.bites" if bites else "cold.spares", cold=state.cold, n=limit), about=["cold"]))
    for who in state.present if bites else ():
        state = hurt(state, ref, who, "illness", 1)
    return state


def _treat(state: State, ref: Ref, effect: Effect) -> State:
    """`items` says how much each medicine heals, and `by` how much the untreated worsen."""
    for who in state.present:
        character = state.group[who]
        if not character.level(effect.state):
            continue
        if used := treatment(state, ref, who, effect):
            ref.tell(narrate.medicine_works(ref, who, used))
            state = state.changed(who, medicine=character.medicine.add(used, -1))
            state = shift(state, ref, who, effect.state, -effect.items[used])
        elif effect.by:
            ref.tell(step("dawn.medicine", say("medicine.lacking", who=person(ref, who)), about=people([who])))
            state = hurt(state, ref, who, effect.state, effect.by)
    return state


def _relocate(state: State, ref: Ref, slot: int) -> State:
    known = ref.box.locations
    state = replace(state, drawn=state.drawn.merged(dict.fromkeys(state.locations, 1)))
    if not deck_left(state, ref, "locations"):
        ref.tell(step("dawn.location", say("location.none-left")))
        return state
    gone = known[state.locations[slot]]
    ref.tell(step("dawn.location", say("location.removed", card=gone.name), about=["locations"]))
    state, new = draw(state, ref, "locations")
    ref.tell(step("dawn.new-location", say("location.new", card=known[new].name), about=["locations"]))
    return replace(state, locations=(*state.locations[:slot], *state.locations[slot + 1 :], new))


def _start_fight(state: State, ref: Ref, effect: Effect) -> State:
    """combat.enemies"""
    enemies: dict[str, Enemy] = {}
    for token in deal(ref, say("enemy.token"), list(ref.box.enemies), effect.by, lambda each: fighter(ref, each)):
        weapon = effect.weapons[min(max("abc".find(token[0]), 0), len(effect.weapons) - 1)]
        enemies[token] = Enemy(weapon, effect.spare)
        ref.tell(narrate.enemy_appears(ref, token, weapon))
    fight = Fight(FrozenMap(enemies), effect.thugs, backstab="group" if effect.hidden else "none")
    return replace(state, fight=fight)


def _join(state: State, ref: Ref) -> State:
    left = [who for who in quiet(ref).characters if who not in state.group and who not in state.lost]
    if len(state.group) >= MAX_GROUP or not left:
        ref.tell(step("group.max-four", say("join.full" if left else "join.nobody")))
        return state
    who = ref.chance(say("deck.characters"), left, lambda each: person(ref, each))
    group = state.group.set(who, Character(newcomer=True))
    ref.tell(step("group.max-four", say("join.joins", who=person(ref, who), n=len(group)), about=people([who])))
    return replace(state, group=group)


def _unlock(state: State, ref: Ref) -> State:
    fittings = ref.box.fittings
    if not (apart := ideas_deck(state, ref.box)):
        return state
    name = ref.chance(say("deck.fittings"), apart, lambda each: fittings[each].name)
    ref.tell(step("setup.fittings", say("build.unlocked", fitting=fittings[name].name), about=[f"fitting:{name}"]))
    return replace(state, ideas=(*state.ideas, name))
