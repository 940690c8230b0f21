// The Surface widget in the browser. surface.py joins the scripts in this folder into one module.

function tick(root) {
  for (const clock of root.querySelectorAll("[data-since]")) {
    const seconds = Math.max(0, Math.floor(Date.now() / 1000 - Number(clock.dataset.since)));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}

function reveal(node) {
  const pane = node.closest(".scrolls");
  if (pane) pane.scrollTop += Math.max(0, node.getBoundingClientRect().bottom - pane.getBoundingClientRect().bottom);
}

// Only a popover can rise out of JupyterLab's panels. Its cell keeps its height, so that the notebook stays put.
function enlarge(tutor, large) {
  if (!tutor || tutor.matches(".whole-page") || large === tutor.hasAttribute("popover")) return;
  const had = document.activeElement;
  tutor.parentNode.style.minHeight = large ? `${tutor.offsetHeight}px` : "";
  tutor.popover = large ? "manual" : null;
  if (large) tutor.showPopover();
  if (tutor.contains(had)) had.focus({ preventScroll: true });
}

function initialize({ model }) {
  model.on("msg:custom", (message, buffers) => {
    if (message.type === "plotly") receivePlotly(buffers[0]);
    if (message.type === "download") download(message);
  });
}

function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "surface", tabIndex: -1 });
  muteNotebook(root);
  el.classList.add("surface-host");
  el.append(root);
  const plots = new Map();
  const sizes = new ResizeObserver((entries) => entries.forEach(({ target }) => fit(target)));
  const gone = new AbortController();
  const busy = () => root.classList.add("busy");

  async function draw() {
    const revision = model.get("revision");
    const fresh = Object.assign(document.createElement("template"), { innerHTML: model.get("html") });
    const screen = root.firstElementChild;
    keepingFocus(root, () => {
      patch(root, fresh.content);
      if (root.firstElementChild !== screen) root.scrollTop = 0;
      enlarge(el.closest(".tutor"), root.firstElementChild.hasAttribute("data-enlarged"));
    });
    root.querySelectorAll(".hits").forEach((hits) => settle(hits));
    tick(root);
    sizes.disconnect();
    root.querySelectorAll(".frame").forEach((frame) => (fit(frame), sizes.observe(frame)));
    const slots = [...root.querySelectorAll("[data-plot]")];
    if (slots.length) {
      if (!page.plotly) busy();
      await plotly(model);
      if (revision !== model.get("revision")) return;
      await Promise.all(slots.map((slot) => plot(plots, slot, model.get("figures")[slot.dataset.plot])));
    }
    root.querySelectorAll("[data-reveal]").forEach(reveal);
    const unfinished = root.querySelector("[data-unfinished]");
    root.classList.toggle("busy", Boolean(unfinished));
    root.dataset.revision = revision;
    if (unfinished) model.send({ type: "finish" });
  }

  listen(root, (name, value) => {
    busy();
    model.send({ type: "event", name, value });
  });
  watchBar(root, busy, gone.signal);
  // The three traits change together, so wait until all have arrived.
  const changed = () => queueMicrotask(draw);
  model.on("change:revision", changed);
  const clock = setInterval(() => tick(root), 1000);
  draw();
  model.send({ type: "connect" });
  const preload = setTimeout(() => plotly(model), 300);
  return () => {
    model.off("change:revision", changed);
    gone.abort();
    clearInterval(clock);
    clearTimeout(preload);
    sizes.disconnect();
    plots.forEach(({ sheets }) => sheets.forEach(({ div }) => page.plotly.purge(div)));
  };
}

export default { initialize, render };
