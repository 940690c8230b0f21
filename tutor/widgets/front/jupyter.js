// The tutor as a Jupyter widget.

import { mount } from "../../screens/front/app.js";
import { download } from "../../screens/front/transfers.js";
import { receivePlotly } from "../../screens/front/plots.js";
import { recoverFromRestarts } from "./recovery.js";

const PAGE = ["revision", "bar", "html", "aside", "figures", "address", "pushed", "visit"];

export function initialize({ model }) {
  model.on("msg:custom", (message, buffers) => {
    if (message.type === "plotly") receivePlotly(new TextDecoder().decode(buffers[0]));
    if (message.type === "download") download(message);
  });
}

export function render({ model, el }) {
  const wholePage = model.get("whole_page");
  const root = el.appendChild(document.createElement("div"));
  el.classList.toggle("tutor-alone", model.get("alone"));
  el.appendChild(document.createElement("style")).textContent = hidingStill(model.get("still"));
  const tutor = mount(root, (message) => model.send(message), wholePage);
  const gone = new AbortController();
  muteNotebook(root, gone.signal);
  if (wholePage) recoverFromRestarts(tutor.surface, gone.signal);

  let last = {};
  const draw = () => {
    const page = Object.fromEntries(PAGE.map((key) => [key, model.get(key)]));
    if (!wholePage) return tutor.draw(page);
    const [base, ...told] = model.get("differences");
    if (base && base !== last.revision) return model.send({ type: "connect" }); // a page was lost on the way
    last = { revision: page.revision, pieces: told.map((piece) => (typeof piece === "number" ? last.pieces[piece] : piece)) };
    return tutor.draw({ ...page, html: last.pieces.join("<") });
  };
  // The traits change together, so wait until all have arrived.
  const changed = () => queueMicrotask(draw);
  model.on("change:revision", changed);
  // A whole page was built before its visitor came, and waits to hear where they were.
  if (!wholePage) draw();
  return () => {
    model.off("change:revision", changed);
    gone.abort();
    tutor.end();
  };
}

// The picture after a widget is for when the widget is not there.
const hidingStill = (name) => `.${name}, .jp-OutputArea-child:has(.${name}):not(:has(.tutor)) { display: none; }`;

// JupyterLab's shortcuts would edit the notebook while the tutor has the focus. Only Save gets through.
function muteNotebook(root, signal) {
  const mute = (event) => {
    const saving = (event.ctrlKey || event.metaKey) && event.code === "KeyS";
    root.toggleAttribute("data-lm-suppress-shortcuts", !saving);
  };
  addEventListener("keydown", mute, { capture: true, signal });
}
