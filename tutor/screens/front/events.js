// Turns clicks and changes into the names of controls. One gesture is one step.

import { isUnreported, markReported, markTyped } from "./patching.js";
import { hover, unhover } from "./plots.js";
import { settle } from "./roaming.js";
import { upload } from "./transfers.js";

// A finger's second tap is not always counted as one by the browser.
const DOUBLE_TAP = { milliseconds: 300, pixels: 24 };

function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).catch(() => {});
  // A page on plain http has only the older way.
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}

export function press(control, send) {
  if (control.dataset.copy !== undefined) copy(control.dataset.copy);
  control.classList.add("pressed"); // until the next drawing
  send(control.dataset.do, undefined, repeats(control));
}

export const repeats = (control) => control.hasAttribute("data-repeats");

export function listen(root, send) {
  let last = null;
  let finger = false;
  root.addEventListener("pointerdown", (event) => {
    finger = event.pointerType === "touch";
  });

  root.addEventListener("click", (event) => {
    // A label passes its click on to its box, and that one is the click that counts.
    const control = event.target.closest("[data-do], [data-set][type=checkbox]");
    if (!control || control.disabled || (control.matches(".backdrop") && control !== event.target)) return;
    const again = event.detail > 1 || (finger && event.detail > 0 && isDoubleTap(last, event));
    if (again && !(repeats(control) && last?.name === control.dataset.do)) return event.preventDefault();
    last = { name: control.dataset.do, x: event.clientX, y: event.clientY, at: event.timeStamp };
    if (control.dataset.do) press(control, send);
  });

  const report = (field) => {
    markReported(field);
    send(field.dataset.set, field.value, true);
  };
  root.addEventListener("input", ({ target }) => markTyped(target));
  root.addEventListener("focusout", ({ target }) => target.dataset.set && markReported(target));
  root.addEventListener("change", ({ target }) => {
    if (!target.dataset.set) return;
    if (target.type === "file") upload(target, root, send);
    else if (target.type === "checkbox") send(target.dataset.set, target.checked ? "yes" : "no", true);
    else if (target.matches("select") || isUnreported(target)) report(target);
  });
  // Unlike keydown, this comes once, and only after a Korean syllable has been finished.
  root.addEventListener("keypress", (event) => {
    const field = event.target;
    if (event.key !== "Enter" || !field.dataset.enter || event.repeat) return;
    if (field.dataset.set && isUnreported(field)) report(field);
    send(field.dataset.enter, field.value, !field.dataset.set);
    if (field.matches(".bar .ask")) field.value = ""; // the answer shows the question, and the box is free for the next
  });

  root.addEventListener("pointerover", ({ target }) => target.matches(".hits > *") && hover(target));
  root.addEventListener("pointerout", ({ target }) => target.matches(".hits > *") && unhover(target));
  root.addEventListener("focusin", ({ target }) => target.matches(".hits > *") && settle(target.parentNode, target));
}

function isDoubleTap(last, event) {
  if (!last || event.timeStamp - last.at > DOUBLE_TAP.milliseconds) return false;
  return Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP.pixels;
}
