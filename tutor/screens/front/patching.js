// Brings the page up to date in place, which keeps the focus, the scroll position and half-typed Korean.

export const TYPED = "input:not([type=checkbox]):not([type=radio]):not([type=file]), textarea";
// The reader unfolds a note, focus.js makes things focusable and zoom.js crops a picture: Python knows of none of it.
const BROWSER_SET = ["open", "tabindex", "data-shown"];
const FIELDS = "input, select, textarea";
const unreported = new WeakSet();

export const markTyped = (field) => unreported.add(field);
export const markReported = (field) => unreported.delete(field);
export const isUnreported = (field) => unreported.has(field);

function nameOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return null;
  return node.getAttribute("data-key") ?? node.getAttribute("data-do") ?? node.getAttribute("data-set") ?? node.getAttribute("data-plot");
}
const kindOf = (node) => node.nodeName + (node.getAttribute?.("class")?.split(" ", 1) ?? "");

export function patch(old, fresh) {
  const olds = [...old.childNodes];
  const [named, unnamed] = [new Map(), new Map()];
  for (const node of olds) {
    const name = nameOf(node);
    if (name) named.set(name, node);
    else if (unnamed.has(kindOf(node))) unnamed.get(kindOf(node)).push(node);
    else unnamed.set(kindOf(node), [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const name = nameOf(node);
    const match = name ? named.get(name) : unnamed.get(kindOf(node))?.shift();
    named.delete(name);
    if (!match || match.nodeName !== node.nodeName) return node;
    update(match, node);
    return match;
  });
  const kept = new Set(wanted);
  for (const node of olds) if (!kept.has(node)) node.remove();
  for (const [index, node] of wanted.entries()) {
    if (old.childNodes[index] !== node) old.insertBefore(node, old.childNodes[index] ?? null);
  }
}

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // A field's value is not in its markup.
  if (old.isEqualNode(fresh) && !old.matches(FIELDS) && !old.querySelector(FIELDS)) return;
  // To lose these even for a moment would have the whole board styled and laid out again.
  if (old.matches(".pane, .canvas")) for (const name of ["transform", "touchAction"]) fresh.style[name] = old.style[name];
  const value = fresh.value;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !BROWSER_SET.includes(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const wanted = fresh.getAttribute(name);
    if (old.getAttribute(name) !== wanted) old.setAttribute(name, wanted);
  }
  if (old.hasAttribute("data-plot") || fresh.hasAttribute("data-layer-at")) return; // filled afterwards
  patch(old, fresh);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = fresh.hasAttribute("checked");
  else if (old.matches("select")) old.value = value;
  // What has been reported gives way to what was kept. What is still being typed is the reader's.
  else if (old.matches(TYPED) && !unreported.has(old) && old.value !== value) old.value = value;
}
