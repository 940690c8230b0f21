"""The score pad for a real table. It needs no tile data: only what the players count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tutor.engine import Chart, Dial, Display, Focus, Form, Meter, Series, Step, Text, seat_names
from tutor.games.glenmore.box import Box, Ref
from tutor.games.glenmore.lab.chronicle_pads import PAGES, PadPage
from tutor.games.glenmore.names import name
from tutor.games.glenmore.rules import scoring
from tutor.games.glenmore.rules.scoring import CATEGORIES, Counts, round_points, size_points
from tutor.games.glenmore.state import COLOURS
from tutor.games.glenmore.views.scoring import count_dials, score_table, waterfall
from tutor.games.glenmore.views.sketch import tone_of
from tutor.games.glenmore.voice import say, tally, term

FINAL_COLUMNS = {"play": 300, "size": 60, "coins": 99, "landmarks": 99, "resources": 99}  # with the most of each
_Rows = Mapping[str, Mapping[str, Dial]]
_Terms = Mapping[str, Mapping[str, Step]]


@dataclass(frozen=True)
class _Table:
    """Who plays, with which chronicles, and the dials that say so."""

    names: dict[str, Text]
    extras: dict[str, PadPage]
    dials: list[Dial]


def _table(focus: Focus) -> _Table:
    count = focus.number("players", say("pad.players"), 4, 2, len(COLOURS))
    typed = {who: focus.text(f"name-{who}", say("pad.name"), group=name(who)) for who in COLOURS[: int(count)]}
    names = seat_names(typed)
    pages = {chronicle: page(focus, names) for chronicle, page in PAGES.items()}
    switches = {key: focus.switch(f"with-{key}", say(f"source.{key}")) for key in pages}
    chosen = {key: page for key, page in pages.items() if switches[key].on}
    return _Table(names, chosen, [count, *switches.values(), *typed.values()])


def _seated(names: Sequence[str], options: Sequence[str]) -> dict[str, str]:
    named = {f"name-{who}": called for who, called in zip(COLOURS, names, strict=False) if called}
    return {"players": str(len(names)), **named, **{f"with-{key}": "yes" for key in PAGES if key in options}}


def fill_pad(ref: Ref, focus: Focus) -> Display:
    table = _table(focus)
    names, blank = table.names, {who: dict.fromkeys(CATEGORIES, 0) for who in table.names}
    rounds = {f"scoring-{n}": count_dials(focus, f"{n}-", blank, names) for n in range(1, scoring.SCORINGS + 1)}
    final = {
        who: {
            what: focus.number(f"end-{who}-{what}", say(f"pad.{what}"), 0, 0, most, called)
            for what, most in FINAL_COLUMNS.items()
        }
        for who, called in names.items()
    }
    entered = {source: counts for source, (_, counts) in rounds.items()}
    terms = {who: _all_terms(table, entered, final, who, ref) for who in names}
    totals = {who: sum(map(int, terms[who].values())) for who in names}
    pages = ["table", *rounds, *table.extras, "final"]
    page = focus.choice("page", say("pad.page"), "table", [(key, say(f"source.{key}")) for key in pages])
    meters = tuple(Meter(names[who], totals[who]) for who in names)
    if page.value in rounds:
        dials, counts = rounds[page.value]
        steps = tuple(round_points(counts, who, called, ref) for who, called in names.items())
        scene = score_table(counts, names, ref)
        return Display(scene, steps=steps, prompt=say("pad.prompt-round"), meters=meters, dials=(page, *dials))
    if page.value == "final":
        return replace(_final_page(focus, table, page, final, terms), meters=meters)
    series = Series(say("count.points"), tuple(totals.values()), tone_of(COLOURS[1]))
    chart = Chart(say("pad.standings"), tuple(names.values()), (series,), y_title=say("count.points"))
    if extra := table.extras.get(page.value):
        steps = tuple(
            replace(each, text=say("pad.line", who=names[who], what=each.text)) for who, each in extra.terms.items()
        )
        prompt = say(f"pad.prompt-{page.value}")
        return Display(chart=chart, steps=steps, prompt=prompt, meters=meters, dials=(page, *extra.dials))
    return Display(chart=chart, prompt=say("pad.prompt"), meters=meters, dials=(page, *table.dials))


def _sizes(final: _Rows) -> dict[str, int] | None:
    """None while one is still at 0: nobody has no tiles, so it has not been entered."""
    sizes = {who: int(row["size"]) for who, row in final.items()}
    return sizes if all(sizes.values()) else None


def _all_terms(table: _Table, rounds: Mapping[str, Counts], final: _Rows, who: str, ref: Ref) -> dict[str, Step]:
    row, extras, sizes = final[who], table.extras, _sizes(final)
    voided = next((page.voided[who] for page in extras.values() if who in page.voided), None)
    return {
        "play": term("end.winner", int(row["play"]), say("source.play")),
        **{
            source: term("score.when", int(round_points(counts, who, table.names[who], ref)), say(f"source.{source}"))
            for source, counts in rounds.items()
        },
        **{key: page.terms[who] for key, page in extras.items()},
        "coins": scoring.coin_points(int(row["coins"]), voided, ref),
        "landmarks": term("end.coins", int(row["landmarks"]), say("end.landmarks")),
        "size": size_points(sizes, who) if sizes else term("end.size", 0, say("source.size")),
    }


def _final_page(focus: Focus, table: _Table, page: Dial, final: _Rows, terms: _Terms) -> Display:
    names = table.names
    shown = focus.choice("chart", say("pad.chart"), next(iter(names)), names.items())
    totals = {who: tally("end.winner", say("end.total", who=names[who]), *terms[who].values()) for who in names}
    resources = {who: int(final[who]["resources"]) for who in names}
    result = scoring.verdict({who: int(total) for who, total in totals.items()}, resources, names)
    points = {source: int(each) for source, each in terms[shown.value].items()}
    return Display(
        chart=waterfall(shown.value, names[shown.value], points),
        verdict=result if _sizes(final) else say("pad.no-sizes"),
        steps=tuple(totals[who] for who in sorted(names, key=lambda who: who != shown.value)),
        prompt=say("pad.prompt-final"),
        dials=(page, shown, *(dial for row in final.values() for dial in row.values())),
    )


FORMS: tuple[Form[Box], ...] = (Form("pad", say("pad.title"), fill_pad, _seated, in_companion=True),)
