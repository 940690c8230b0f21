from collections.abc import Iterable

from tutor.engine import Step, Voice

voice = Voice("batman")
say, step, term, tally = voice.say, voice.step, voice.term, voice.tally


def counted(rule: str, noun: str, *terms: Step | None, about: Iterable[str] = ()) -> Step:
    """A tally of things, named in the singular when it comes to 1."""
    one = sum(int(each) for each in terms if each) == 1
    return tally(rule, say(f"{noun}.one" if one else noun), *terms, about=about)
