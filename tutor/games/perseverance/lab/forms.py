"""A score pad for a real table's Assembly."""

from collections.abc import Iterable, Mapping, Sequence

from tutor.engine import Chart, Dial, Display, Focus, Form, Meter, Series, Text, Tone, joined, quiet, seat_names
from tutor.games.perseverance.box import Box, Good, Ref, Zone
from tutor.games.perseverance.names import amount, officer_name, who, zone_name
from tutor.games.perseverance.rules.assembly import CHOICES, Award, Choice, places, vote_awards, zone_awards
from tutor.games.perseverance.rules.officers import Holdings, officer_awards
from tutor.games.perseverance.state import COLOURS, OFFICERS, ZONES
from tutor.games.perseverance.voice import say, step

_PAGES = ("players", "zones", "officers", "result")
_HELD = ("defence", "patrols", "dice", "settlements", "traps", "walls")
_TONES: tuple[Tone, ...] = ("grey", "purple", "teal")


class Pad:
    """Every dial is always read, and only those of one page are shown: all together would not fit a screen."""

    def __init__(self, ref: Ref, focus: Focus) -> None:
        self.ref, self.focus = ref, focus
        self.pages: dict[str, list[Dial]] = {page: [] for page in _PAGES}
        self.seats = COLOURS[: int(self._on("players", focus.number("players", say("pad.count"), 4, 2, 4)))]
        typed = {colour: focus.text(f"{colour}.name", say("pad.name"), group=who(colour)) for colour in self.seats}
        self.pages["players"] += typed.values()
        self.names = seat_names(typed)

    def _on(self, page: str, dial: Dial) -> Dial:
        self.pages[page].append(dial)
        return dial

    def counts(self, page: str, key: str, label: Text, rows: str = "", high: int = 40) -> dict[str, int]:
        """One column of a table that has a row for each player."""
        counts = {}
        for colour in self.seats:
            group = say(f"pad.{rows}-of", who=self.names[colour]) if rows else who(colour)
            counts[colour] = int(self._on(page, self.focus.number(f"{colour}.{key}", label, 0, 0, high, group)))
        return counts

    def zones(self, presence: Mapping[Zone, Mapping[str, int]]) -> list[Award]:
        settled, choices = {}, {}
        for zone in ZONES:
            dial = self.focus.number(f"{zone}.settlements", say("pad.all-settlements"), 0, 0, 40, zone_name(zone))
            settled[zone] = int(self._on("zones", dial))
            choices[zone] = self._choices(zone, places(presence[zone])[0])
        awards = []
        for zone in ZONES:
            if choices[zone]:
                leads = say("pad.leads", zone=zone_name(zone), who=[self.names[each] for each in choices[zone]])
                self.ref.tell(step("assembly.presence", leads))
                awards += zone_awards(zone, presence[zone], choices[zone], settled, self.ref, self.names.__getitem__)
        return awards

    def _choices(self, zone: Zone, firsts: list[str]) -> dict[str, Choice]:
        """Players tied for first each choose, so a tie adds a dial for each one more."""
        options = [(choice, say(f"pad.{choice}")) for choice in CHOICES]
        dials = [self.focus.choice(f"{zone}.takes", say("pad.takes"), "votes", options, zone_name(zone))]
        for colour in firsts[1:]:
            label = say("pad.tied-takes", zone=zone_name(zone), who=self.names[colour])
            dials.append(self.focus.choice(f"{zone}.{colour}.takes", label, "votes", options))
        self.pages["zones"] += dials
        return {
            each: "votes" if dial.value == "votes" else "production" for each, dial in zip(firsts, dials, strict=False)
        }

    def vote(self, votes: Mapping[str, int]) -> list[Award]:
        boxed = (*quiet(self.ref).vote_payout, *[0] * len(self.seats))[: len(self.seats)]
        dials = [
            self.focus.number(f"payout.{place}", say("pad.place", n=place), prize, group=say("pad.payout"))
            for place, prize in enumerate(boxed, 1)
        ]
        self.pages["players"] += dials
        if not any(votes.values()):
            return []
        self.ref.tell(step("assembly.order", say("order.votes")))
        # A payout typed in from the real box is no practice component.
        typed = any(dial.key in self.focus.settings for dial in dials)
        payout = tuple(map(int, dials)) if typed else self.ref.box.vote_payout
        return vote_awards(votes, payout, self.ref, self.names.__getitem__)

    def officers(self, presence: Mapping[Zone, Mapping[str, int]]) -> list[Award]:
        influence = {each: self.counts("officers", each, officer_name(each), "influence") for each in OFFICERS}
        held = {kind: self.counts("officers", kind, say(f"pad.{kind}"), "pieces") for kind in _HELD}
        counts = {colour: {kind: held[kind][colour] for kind in _HELD} for colour in self.seats}
        holdings = {
            colour: Holdings(sum(presence[zone][colour] for zone in ZONES), **counts[colour], where={})
            for colour in self.seats
        }
        name = self.names.__getitem__
        return [award for each in OFFICERS for award in officer_awards(each, influence[each], holdings, self.ref, name)]

    def total(self, awards: Iterable[Award], good: Good) -> dict[str, int]:
        totals = dict.fromkeys(self.seats, 0)
        for award in awards:
            totals[award.colour] += int(award.step) if award.good == good else 0
        return totals


def fill_assembly(ref: Ref, focus: Focus) -> Display:
    pad = Pad(ref, focus)
    page = focus.choice("page", say("pad.page"), "players", [(each, say(f"pad.page-{each}")) for each in _PAGES])
    before = pad.counts("players", "followers", say("pad.before"), high=300)
    held = pad.counts("players", "votes", say("pad.votes-held"))
    presence = {zone: pad.counts("zones", zone, zone_name(zone), "presence") for zone in ZONES}
    won = pad.total(pad.zones(presence), "votes")
    votes = {colour: held[colour] + won[colour] for colour in pad.seats}
    sources = {
        "pad.before": before,
        "source.votes": pad.total(pad.vote(votes), "followers"),
        "source.officers": pad.total(pad.officers(presence), "followers"),
    }
    totals = {colour: sum(source[colour] for source in sources.values()) for colour in pad.seats}
    leaders = places(totals)[0]
    series = [
        Series(say(key), tuple(counts.values()), tone)
        for (key, counts), tone in zip(sources.items(), _TONES, strict=True)
    ]
    verdict = say("pad.ahead", who=[pad.names[each] for each in leaders], n=max(totals.values())) if leaders else None
    chart = Chart(say("source.title"), tuple(pad.names.values()), tuple(series), "stacked")
    return Display(
        chart=chart if page.value == "result" else None,
        verdict=verdict,
        prompt=say(f"pad.prompt-{page.value}"),
        meters=tuple(
            Meter(pad.names[each], joined([amount("followers", totals[each]), amount("votes", votes[each])]))
            for each in pad.seats
        ),
        dials=(page, *pad.pages[page.value]),
    )


def _seated(names: Sequence[str], _options: Sequence[str]) -> dict[str, str]:
    named = {f"{colour}.name": called for colour, called in zip(COLOURS, names, strict=False) if called}
    return {"players": str(len(names)), **named}


FORMS: tuple[Form[Box], ...] = (Form("assembly", say("pad.title"), fill_assembly, _seated, in_companion=True),)
