// Draws the Surface widget: patches its HTML in place, keeps its plots, and reports events.

const TYPED = "input:not([type=checkbox]):not([type=radio]):not([type=file]), textarea";
const page = (globalThis.tabletopTutor ??= { plotly: null, asked: 0, waiting: [] });

function plotly(model) {
  if (page.plotly) return Promise.resolve(page.plotly);
  if (Date.now() - page.asked > 5000) {
    page.asked = Date.now();
    model.send({ type: "plotly" });
  }
  return new Promise((resolve) => page.waiting.push(resolve));
}

function receivePlotly(buffer) {
  if (page.plotly) return;
  const module = { exports: {} };
  new Function("module", "exports", "define", new TextDecoder().decode(buffer))(module, module.exports);
  page.plotly = module.exports;
  page.waiting.splice(0).forEach((resolve) => resolve(page.plotly));
}

// Patching, not replacing, keeps the focus, the scroll position and half-typed Korean.
function patch(old, fresh) {
  const olds = [...old.childNodes];
  const named = new Map(olds.filter(nameOf).map((node) => [nameOf(node), node]));
  const unnamed = olds.filter((node) => !nameOf(node));
  const wanted = [...fresh.childNodes].map((node) => {
    const name = nameOf(node);
    const at = name ? -1 : unnamed.findIndex((each) => kindOf(each) === kindOf(node));
    const match = name ? named.get(name) : at < 0 ? null : unnamed.splice(at, 1)[0];
    named.delete(name);
    if (!match || match.nodeName !== node.nodeName) return node;
    update(match, node);
    return match;
  });
  const kept = new Set(wanted);
  olds.forEach((node) => kept.has(node) || node.remove());
  wanted.forEach((node, index) => old.childNodes[index] === node || old.insertBefore(node, old.childNodes[index] ?? null));
}

const nameOf = (node) => node.dataset && (node.dataset.key ?? node.dataset.do ?? node.dataset.set ?? node.dataset.plot);
const kindOf = (node) => node.nodeName + (node.classList?.[0] ?? "");

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("optgroup, .hits") && old.isEqualNode(fresh)) return;
  const value = fresh.value;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.dataset.plot) return;
  patch(old, fresh);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = fresh.hasAttribute("checked");
  else if (old.matches("select") || (old.matches(TYPED) && old !== document.activeElement)) old.value = value;
}

function fit(frame) {
  const canvas = frame.firstElementChild;
  if (!canvas) return;
  const [width, height] = [canvas.offsetWidth, canvas.offsetHeight];
  const scale = Math.min(frame.clientWidth / width, frame.clientHeight / height, Number(frame.dataset.zoom));
  const [left, top] = [(frame.clientWidth - width * scale) / 2, (frame.clientHeight - height * scale) / 2];
  canvas.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px) scale(${scale})`;
}

function download({ name, content, media }) {
  const href = URL.createObjectURL(new Blob([content], { type: `${media};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function tick(root) {
  for (const clock of root.querySelectorAll("[data-since]")) {
    const seconds = Math.max(0, Math.floor(Date.now() / 1000 - Number(clock.dataset.since)));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}

function listen(root, send) {
  const press = (control) => {
    if (control.dataset.copy !== undefined) navigator.clipboard?.writeText(control.dataset.copy).catch(() => {});
    send(control.dataset.do);
  };
  root.addEventListener("click", (event) => {
    const control = event.target.closest("[data-do]");
    const backdrop = control?.classList.contains("backdrop");
    if (control && !control.disabled && (!backdrop || control === event.target)) press(control);
  });
  root.addEventListener("change", ({ target }) => {
    const name = target.dataset.set;
    if (!name) return;
    if (target.type !== "file") return send(name, target.type === "checkbox" ? (target.checked ? "yes" : "no") : target.value);
    if (!target.files.length) return;
    const reader = new FileReader();
    reader.onload = () => send(name, reader.result.split(",")[1] ?? "");
    // One byte past the limit is enough for the other side to refuse it.
    reader.readAsDataURL(target.files[0].slice(0, Number(target.dataset.limit) + 1));
    target.value = "";
  });
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    event.stopPropagation();
    if (event.target.matches(`${TYPED}, select`) && event.key !== "Escape") return;
    const key = event.key === " " ? "Space" : event.key;
    const own = ["Enter", "Space"].includes(key) && event.target.closest("button, summary, input, [data-do]");
    const scope = root.querySelector(".backdrop") ?? root;
    const control = own ? own.matches("polygon") && own : scope.querySelector(`[data-keys~="${CSS.escape(key)}"]`);
    if (control && !control.disabled) {
      event.preventDefault();
      press(control);
    }
  });
}

function initialize({ model }) {
  model.on("msg:custom", (message, buffers) => {
    if (message.type === "plotly") receivePlotly(buffers[0]);
    if (message.type === "download") download(message);
  });
}

function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "surface", tabIndex: -1 });
  // Keeps JupyterLab's one-letter shortcuts from editing the notebook while the tutor has the focus.
  root.dataset.lmSuppressShortcuts = "true";
  el.classList.add("surface-host");
  el.append(root);
  const plots = new Map();
  const sizes = new ResizeObserver((entries) => entries.forEach(({ target }) => fit(target)));

  async function draw() {
    const revision = model.get("revision");
    const focused = root.contains(document.activeElement);
    const fresh = Object.assign(document.createElement("template"), { innerHTML: model.get("html") });
    const wanted = root.querySelector("[data-focus]");
    // A dialog that opens takes the focus, even from the top bar's search box.
    if (!root.querySelector(".backdrop") && fresh.content.querySelector(".backdrop") && el.closest(".tutor")?.querySelector(".bar input:focus")) root.focus({ preventScroll: true });
    patch(root, fresh.content);
    tick(root);
    sizes.disconnect();
    root.querySelectorAll(".frame").forEach((frame) => (fit(frame), sizes.observe(frame)));
    const focus = root.querySelector(".backdrop [data-focus]") ?? root.querySelector("[data-focus]");
    const ours = focused || el.closest(".tutor")?.contains(document.activeElement);
    const typing = document.activeElement?.matches(TYPED);
    if (ours && !typing && focus && focus !== wanted) focus.focus({ preventScroll: true });
    else if (focused && !root.contains(document.activeElement)) (focus ?? root).focus({ preventScroll: true });
    if (root.querySelector("[data-plot]")) {
      if (!page.plotly) root.classList.add("busy");
      const Plotly = await plotly(model);
      if (revision !== model.get("revision")) return;
      await Promise.all([...root.querySelectorAll("[data-plot]")].map((slot) => plot(Plotly, slot)));
    }
    root.querySelectorAll("[data-reveal]").forEach(reveal);
    root.classList.remove("busy");
    root.dataset.revision = revision;
  }

  function plot(Plotly, slot) {
    const name = slot.dataset.plot;
    if (!plots.has(name)) plots.set(name, { div: document.createElement("div") });
    const kept = plots.get(name);
    const json = model.get("figures")[name];
    if (kept.div.parentNode !== slot) slot.replaceChildren(kept.div);
    if (kept.json === json) return;
    kept.json = json;
    const { data, layout } = JSON.parse(json);
    return Plotly.react(kept.div, data, layout, { staticPlot: true, typesetMath: false });
  }

  function reveal(node) {
    const pane = node.closest(".scrolls");
    if (pane) pane.scrollTop += Math.max(0, node.getBoundingClientRect().bottom - pane.getBoundingClientRect().bottom);
  }

  listen(root, (name, value) => {
    root.classList.add("busy");
    model.send({ type: "event", name, value });
  });
  // The three traits change together, so wait until all have arrived.
  const changed = () => queueMicrotask(draw);
  model.on("change:revision", changed);
  const clock = setInterval(() => tick(root), 1000);
  draw();
  model.send({ type: "connect" });
  const preload = setTimeout(() => plotly(model), 300);
  return () => {
    model.off("change:revision", changed);
    clearInterval(clock);
    clearTimeout(preload);
    sizes.disconnect();
    plots.forEach(({ div }) => page.plotly?.purge(div));
  };
}

export default { initialize, render };
