// A guest's phone. Python sends the panes; this shows one of them, and keeps the line up.

import { markReported, markTyped, patch } from "../../../screens/front/patching.js";

const TOO_FAST = 4001;
const FINAL = { 4002: "shut-out", 4003: "ended" };
const PATIENCE = 4000;
const DOUBLE_TAP = 300;

const root = document.querySelector(".guest");
const main = root.querySelector("main");
const held = new Map();
let socket;
let timer;
let patience = PATIENCE;
let question = null;
let picked = null; // the last answer, and whether the server has said that it has it
let tapped = -DOUBLE_TAP;

// A browser that refuses storage remembers until it reloads.
function recall(name) {
  try {
    return held.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

function remember(name, value) {
  held.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // As above.
  }
}

// The teacher's phone may be a remote in one tab and a player in another.
const key = () => location.hash.slice(1);
const tokenName = () => (key().startsWith("remote.") ? "remote" : "token");

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(`ws://${location.host}/socket`);
  let first = true;
  socket.onopen = ({ target }) => {
    const lang = recall("lang") ?? ["ko", "en"].find((each) => navigator.language.startsWith(each));
    target.send(JSON.stringify({ key: key(), token: recall(tokenName()) ?? "", lang }));
  };
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    patience = PATIENCE;
    root.dataset.line = "up";
    const message = JSON.parse(data);
    draw(message);
    if (first && picked && (!picked.heard || !message.chosen) && option(picked.name)) send(picked.name);
    first = false;
  };
  socket.onclose = ({ code }) => {
    clearTimeout(timer);
    root.dataset.line = FINAL[code] ?? "offline";
    if (!FINAL[code]) timer = setTimeout(connect, code === TOO_FAST ? 5000 : 1000);
  };
  expectAnswer();
}

// A line that died while the phone slept looks open.
function expectAnswer() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    root.dataset.line = "offline";
    patience = Math.min(patience * 2, PATIENCE * 4); // it may only be slow
    connect();
  }, patience);
}

function send(name, value) {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ do: name, value }));
  expectAnswer();
}

const option = (name) => [...main.querySelectorAll(".option:enabled")].find((each) => each.dataset.do === name);

const pageShown = () => main.querySelector("section:not([hidden]) [data-page]")?.dataset.page;

function draw(message) {
  if (message.token !== undefined) {
    remember(tokenName(), message.token);
    remember("tab", "");
  }
  if (message.key) history.replaceState(null, "", `#${message.key}`);
  if (message.lang) {
    document.documentElement.lang = root.dataset.lang = message.lang;
    remember("lang", message.lang);
  }
  root.classList.remove("asking");
  const turnedFrom = pageShown();
  for (const [name, html] of Object.entries(message.panes ?? {})) {
    const pane = root.querySelector(`[data-pane="${name}"]`) ?? main.appendChild(document.createElement("section"));
    pane.dataset.pane = name;
    patch(pane, Object.assign(document.createElement("template"), { innerHTML: html }).content);
  }
  if (pageShown() !== turnedFrom) main.scrollTop = 0;
  const asked = main.querySelector("[data-pane=quiz] [data-page]")?.dataset.page;
  if (asked && asked !== question) remember("tab", "quiz");
  question = asked;
  if (picked && message.chosen === picked.name) picked.heard = true;
  for (const each of main.querySelectorAll(".option:enabled")) {
    const chosen = each.dataset.do === message.chosen;
    each.classList.toggle("on", chosen);
    each.classList.toggle("sending", each.dataset.do === picked?.name && !picked.heard);
    each.setAttribute("aria-pressed", chosen);
  }
  root.classList.toggle("answered", Boolean(message.chosen));
  showTab();
  filterWords();
}

function showTab() {
  const tabs = [...root.querySelectorAll("[data-tab]")];
  const tab = tabs.find((each) => each.dataset.tab === recall("tab")) ?? tabs[0];
  for (const each of tabs) each.setAttribute("aria-pressed", each === tab);
  for (const pane of main.children) {
    const hidden = pane.dataset.pane !== (tab?.dataset.tab ?? "seat");
    if (pane.hidden && !hidden) main.scrollTop = 0;
    pane.hidden = hidden;
  }
}

// Korean is written with spaces or without.
const folded = (words) => words.normalize("NFC").toLowerCase().replace(/[\s-]/g, "");

function filterWords() {
  const wanted = folded(main.querySelector("[data-filter]")?.value ?? "");
  for (const word of main.querySelectorAll("[data-words]")) {
    const named = folded(word.dataset.words).includes(wanted);
    word.hidden = !named && !folded(word.textContent).includes(wanted);
    word.style.order = named ? 0 : 1;
  }
}

root.addEventListener("click", (event) => {
  const control = event.target.closest("[data-do]");
  if (!control) return;
  if (control.dataset.tab) {
    remember("tab", control.dataset.tab);
    showTab();
  } else if (control.matches(".option")) {
    picked = { name: control.dataset.do, heard: false };
    for (const each of main.querySelectorAll(".option")) each.classList.toggle("sending", each === control);
  } else if (event.timeStamp - tapped < DOUBLE_TAP) return;
  else tapped = event.timeStamp;
  send(control.dataset.do);
});
root.addEventListener("submit", (event) => {
  event.preventDefault();
  const field = event.target.querySelector("input");
  field.blur();
  if (socket.readyState === WebSocket.OPEN) markReported(field);
  root.classList.add("asking"); // a first question takes a moment
  send(field.dataset.set, field.value);
});
root.addEventListener("input", ({ target }) => {
  markTyped(target);
  filterWords();
});
setInterval(() => {
  for (const clock of main.querySelectorAll("[data-seconds]")) {
    const seconds = ++clock.dataset.seconds;
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}, 1000);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => document.hidden || Object.values(FINAL).includes(root.dataset.line) || connect());
connect();
