"""The app in Chromium with no server or kernel between them, which is quick enough to look at every screen."""

from pathlib import Path
from urllib.parse import urlsplit

from plotly.offline import get_plotlyjs

import tutor.screens
from tests.browser.harness import Tutor

SCREENS = Path(tutor.screens.__file__).parent
SIZES = {"laptop": (1366, 768), "phone": (390, 844), "small": (360, 640), "sideways": (844, 390)}
# Playwright answers every request for it, so nothing listens there.
ORIGIN = "http://127.0.0.1:1024"
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Tabletop Tutor</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>body { margin: 0 } %s</style><body><main></main><script type="module">
import { mount } from "/front/app.js";
import { receivePlotly } from "/front/plots.js";
async function post(message) {
  if (message.type === "plotly") receivePlotly(await (await fetch("/plotly.js")).text());
  else await toPython(message).then((page) => tutor.draw(page));
}
const tutor = mount(document.querySelector("main").appendChild(document.createElement("div")), post, true);
window.draw = tutor.draw;
</script>"""


def _serve(route):
    name = urlsplit(route.request.url).path
    if name == "/plotly.js":
        route.fulfill(body=get_plotlyjs())
    elif name.startswith("/front/"):
        route.fulfill(path=SCREENS / name[1:], content_type="text/javascript")
    else:
        styles = "\n".join(file.read_text("utf-8") for file in sorted(SCREENS.glob("styles/*.css")))
        route.fulfill(body=PAGE % styles, content_type="text/html")


def connect(page, app):
    """Opens the app in a blank page."""

    def receive(message):
        app.receive(message)
        return vars(app.page)

    page.route(f"{ORIGIN}/**", _serve)
    page.expose_function("toPython", receive)
    page.goto(ORIGIN)


class Direct(Tutor):
    def __init__(self, browser, app, size="laptop", **context):
        self.app = app
        touch = {"has_touch": True, "is_mobile": True} if size != "laptop" else {}
        super().__init__(browser, "about:blank", *SIZES[size], **touch | context)
        connect(self.page, app)
        self.ready()

    def redraw(self):
        """After the app has been driven from Python."""
        self.app.repaint()
        self.page.evaluate("(page) => draw(page)", vars(self.app.page))

    def open(self, address):
        self.app.receive({"type": "go", "address": address})
        self.redraw()
