// The tutor in a browser, whatever hosts it. The host passes messages both ways, and hands over each new page.

import { here, keepDialog, keepPlace, listenToHistory, visitOfThisTab } from "./address.js";
import { asideOf } from "./aside.js";
import { listenToCrowds } from "./crowds.js";
import { listen } from "./events.js";
import { keepingFocus, openToKeys } from "./focus.js";
import { listenToKeys } from "./keys.js";
import { fillLayers, withoutLayers } from "./layers.js";
import { listenToPanning } from "./panning.js";
import { goOnSoon } from "./onward.js";
import { patch } from "./patching.js";
import { hasPlotly, plot, plotly, purge, stopWaiting } from "./plots.js";
import { endReplays, listenToReplays, replayFresh } from "./replay.js";
import { settle } from "./roaming.js";
import { listenToTracing } from "./tracing.js";
import { fit, isNarrow } from "./zoom.js";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Gives `draw(page)`, and `end()` for when the tutor leaves the page.
export function mount(root, post, wholePage) {
  const bar = element("div", { className: "bar-host" });
  const surface = element("div", { className: "surface", tabIndex: -1 });
  const host = element("div", { className: "surface-host" });
  host.append(surface);
  root.append(bar, host);
  root.classList.add("tutor");
  root.classList.toggle("whole-page", wholePage);

  const plots = new Map();
  const sizes = new ResizeObserver((entries) => {
    for (const { target } of entries) fit(target);
  });
  const gone = new AbortController();
  let shown = null;
  let narrow = isNarrow(surface);
  // Python draws charts, tables and the rule map differently for a phone.
  const shape = new ResizeObserver(() => {
    if (!surface.clientWidth || narrow === isNarrow(surface)) return;
    narrow = !narrow;
    ask({ type: "resize", narrow });
  });
  shape.observe(root);

  const ask = (message) => {
    surface.classList.add("busy");
    post(message);
  };
  const send = (name, value, repeats) => {
    // A browser opens a window only during the gesture itself. Python hears only of a refusal.
    if (name !== "aside" || !aside.open()) ask({ type: "event", name, value, repeats, on: shown?.revision });
    else root.querySelector('[data-do="aside"]').classList.remove("pressed");
  };
  const aside = asideOf(root, send, gone.signal);

  async function draw(page) {
    shown = page;
    root.dispatchEvent(new Event("drawn"));
    try {
      surface.classList.remove("undrawn");
      if (wholePage) keepPlace(page);
      write(page);
      if (wholePage) keepDialog(Boolean(surface.querySelector(".dialog")));
      if (!(await drawPlots(page))) return;
    } catch (error) {
      console.error(error);
      surface.classList.add("undrawn");
    }
    surface.querySelectorAll("[data-reveal]").forEach(reveal);
    const unfinished = surface.querySelector("[data-unfinished]");
    surface.classList.toggle("busy", Boolean(unfinished));
    surface.dataset.revision = page.revision;
    if (unfinished) post({ type: "finish" });
    goOnSoon(surface, send);
  }

  function write(page) {
    const screen = surface.firstElementChild;
    const told = surface.querySelector(".card.lesson")?.textContent;
    const leaf = surface.querySelector("[data-page]")?.dataset.page;
    endReplays(surface);
    for (const control of root.querySelectorAll(".pressed")) control.classList.remove("pressed");
    keepingFocus(root, surface, wholePage, () => {
      patch(bar, element("template", { innerHTML: page.bar }).content);
      const [html, layers] = withoutLayers(page.html);
      patch(surface, element("template", { innerHTML: html }).content);
      fillLayers(surface, layers);
      if (surface.firstElementChild !== screen || surface.querySelector("[data-page]")?.dataset.page !== leaf) surface.scrollTop = 0;
      if (!wholePage) enlarge(root, surface.firstElementChild.hasAttribute("data-enlarged"));
    });
    for (const hits of surface.querySelectorAll(".hits")) settle(hits);
    // On a phone, the reader may have scrolled past the lesson's card to the explanation.
    const lesson = surface.querySelector(".card.lesson");
    if (lesson && lesson.textContent !== told) lesson.parentNode.scrollTop = 0;
    aside.show(page.aside);
    tick(aside.surface());
    sizes.disconnect();
    for (const frame of surface.querySelectorAll(".frame")) {
      fit(frame, page.address);
      sizes.observe(frame);
    }
    openToKeys(surface);
    replayFresh(surface);
    showTracing();
  }

  // Whether this is still the latest page afterwards.
  async function drawPlots(page) {
    const slots = [...surface.querySelectorAll("[data-plot]")];
    if (!slots.length) return true;
    if (!hasPlotly()) surface.classList.add("busy");
    await plotly(post);
    if (page !== shown) return false;
    await Promise.all(slots.map((slot) => plot(plots, slot, page.figures[slot.dataset.plot])));
    return page === shown;
  }

  const showTracing = listenToTracing(root, send);
  listenToPanning(root);
  listenToReplays(root);
  listenToCrowds(root);
  listen(root, send);
  listenToKeys(root, wholePage ? document : root, send, gone.signal);
  if (wholePage) listenToHistory((address) => ask({ type: "go", address }), gone.signal);
  post(wholePage ? { type: "connect", narrow, address: here(), visit: visitOfThisTab() } : { type: "connect", narrow });
  const clock = setInterval(() => tick(aside.surface()), 1000);
  const preload = setTimeout(() => plotly(post), 300);

  function end() {
    gone.abort();
    aside.close();
    clearInterval(clock);
    clearTimeout(preload);
    sizes.disconnect();
    shape.disconnect();
    stopWaiting(post);
    purge(plots);
  }
  return { draw, end, surface };
}

function tick(surface) {
  for (const clock of surface?.querySelectorAll("[data-since]") ?? []) {
    const seconds = Math.max(0, Math.floor(Date.now() / 1000 - Number(clock.dataset.since)));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}

function reveal(node) {
  const pane = node.closest(".scrolls");
  if (pane) pane.scrollTop += Math.max(0, node.getBoundingClientRect().bottom - pane.getBoundingClientRect().bottom);
}

// Only a popover can rise out of a host's panels. Its place keeps its height, so that the page around it stays put.
function enlarge(root, large) {
  if (large === root.hasAttribute("popover") || !root.isConnected || !root.showPopover) return;
  const had = document.activeElement;
  root.parentNode.style.minHeight = large ? `${root.offsetHeight}px` : "";
  root.popover = large ? "manual" : null;
  if (large) root.showPopover();
  if (root.contains(had)) had.focus({ preventScroll: true });
}
