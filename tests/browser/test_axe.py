"""axe-core on each tab and the main dialogs, in both themes."""

import pytest

from tutor.screens.tabs import TABS

axe = pytest.importorskip("axe_playwright_python.base", reason="install the test tools: python3 start.py test")

# An address, and what is pressed there.
SCREENS = [
    *((f"/batman/{tab}",) for tab in TABS),
    ("/batman/learn/lesson/movement/2", "show"),
    ("/batman/learn/lesson/movement/4", "click:area:rooftop"),
    ("/batman/learn/glossary",),
    ("/batman/table",),
    ("/batman/table/new",),
    ("/glenmore/table/new", "play", "way:next", "way:next"),
    ("/perseverance/table/new", "play"),
    ("/batman/learn", "placement"),
    ("/batman/map/rule/move.simple",),
    ("/glenmore/table/pad/pad",),
    ("/ferry/lab/ruling/spare-oars",),
    ("/ferry/lab/house",),
    ("/ferry/lab", "lab:position=jetty", "click:landing:5"),
    ("/batman/teach", "present", "next"),
]
DIALOGS = [
    ("/ferry/learn", "learner"),
    ("/ferry/learn", "ask=rapids"),
    ("/ferry/learn", "ask=rapids", "demonstrate:ferry.row.current"),
    ("/ferry/lab", "lab:position=jetty", "lab:keep"),
    ("/ferry/lab", "lab:position=jetty", "lab:terms"),
]
# The page round the tutor is its host's, and with it the landmarks and the first heading.
RUN = """async (rules) => {
  const { violations } = await axe.run(".tutor", { resultTypes: ["violations"], ...rules });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 4).map(
    (node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary.split("\\n").slice(1, 3).join("")}`));
}"""
# A theme changes only colours.
THEMES = {"light": {}, "dark": {"runOnly": ["cat.color"], "rules": {"color-contrast-enhanced": {"enabled": False}}}}


@pytest.mark.parametrize("screens", [SCREENS, DIALOGS], ids=["tabs", "dialogs"])
def test_axe_finds_nothing(direct, screens):
    tutor, found = direct(reduced_motion="reduce"), {}
    tutor.page.add_script_tag(content=axe.AXE_SCRIPT)
    for address, *presses in screens:
        tutor.open(address)
        for press in presses:
            tutor.app.press(*press.split("="))
        tutor.redraw()
        assert bool(tutor.app.dialog) == (screens is DIALOGS) and not tutor.root.locator(".toast.bad").count(), address
        for theme, rules in THEMES.items():
            tutor.page.evaluate("(light) => { document.body.dataset.jpThemeLight = light }", theme == "light")
            for fault in tutor.page.evaluate(RUN, rules):
                found.setdefault(fault, " ".join([address, *presses, f"[{theme}]"]))
    assert not found, "\n".join(f"{place}: {fault}" for fault, place in found.items())


def test_axe_sees_a_planted_fault_in_either_theme(direct):
    tutor = direct()
    tutor.page.add_script_tag(content=axe.AXE_SCRIPT)
    faint = '<p style="color:#999;background:#aaa">Faint</p><button></button>'
    tutor.root.evaluate("(root, html) => { root.innerHTML = html }", faint)
    found = {
        theme: {fault.split(":")[0] for fault in tutor.page.evaluate(RUN, rules)} for theme, rules in THEMES.items()
    }
    assert found == {"light": {"button-name", "color-contrast"}, "dark": {"color-contrast"}}
