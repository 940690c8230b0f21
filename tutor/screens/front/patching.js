// Brings the page up to date in place, which keeps the focus, the scroll position and half-typed Korean.

export const TYPED = "input:not([type=checkbox]):not([type=radio]):not([type=file]), textarea";
// The reader unfolds a note, focus.js makes things focusable and zoom.js crops a picture: Python knows of none of it.
const BROWSER_SET = ["open", "tabindex", "data-shown"];
const FIELDS = "input, select, textarea";
const unreported = new WeakSet();

export const markTyped = (field) => unreported.add(field);
export const markReported = (field) => unreported.delete(field);
export const isUnreported = (field) => unreported.has(field);

const nameOf = (node) => node.dataset && (node.dataset.key ?? node.dataset.do ?? node.dataset.set ?? node.dataset.plot);
const kindOf = (node) => node.nodeName + (node.classList?.[0] ?? "");

export function patch(old, fresh) {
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
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && !BROWSER_SET.includes(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.dataset.plot || fresh.dataset.layerAt) return; // filled afterwards
  patch(old, fresh);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = fresh.hasAttribute("checked");
  else if (old.matches("select")) old.value = value;
  // What has been reported gives way to what was kept. What is still being typed is the reader's.
  else if (old.matches(TYPED) && !unreported.has(old) && old.value !== value) old.value = value;
}
