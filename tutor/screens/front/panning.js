// Moves a picture in its frame: by finger, mouse, wheel and keyboard, and after a replay or the focus.

import { fit, follow, lookBeyond, pan, switchZoom, zoom } from "./zoom.js";

const DRAG = 8; // pixels: less is a tap that wobbled
const ZOOM_KEYS = { "+": 1.3, "=": 1.3, "-": 1 / 1.3, 0: 0 };
const PAN_KEYS = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] };

const frameAt = (target) => target.closest(".pane")?.closest(".frame[data-shown]");
const scrollsPage = (frame) => frame.querySelector(".pane").style.touchAction === "pan-y";
const middle = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

export function listenToPanning(root) {
  const pointers = new Map();
  let frame = null;
  let dragged = false;

  root.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      [frame, dragged] = [event.button ? null : frameAt(event.target), false];
    }
    if (frame) pointers.set(event.pointerId, [event.clientX, event.clientY]);
  });
  root.addEventListener("pointermove", (event) => {
    if (!event.buttons) pointers.delete(event.pointerId); // it was let go outside the tutor
    if (!pointers.has(event.pointerId) || !frame.isConnected) return;
    const [before, point] = [[...pointers.values()], [event.clientX, event.clientY]];
    if (!dragged && before.length === 1 && (frame.dataset.shown !== "part" || apart(before[0], point) < DRAG)) return;
    const sideways = Math.abs(point[0] - before[0][0]) > Math.abs(point[1] - before[0][1]);
    if (!dragged && before.length === 1 && !sideways && event.pointerType === "touch" && scrollsPage(frame)) return;
    dragged = true;
    frame.querySelector(".pane").setPointerCapture(event.pointerId);
    const after = [...pointers.set(event.pointerId, point).values()];
    if (after.length > 1) zoom(frame, apart(...after) / (apart(...before) || 1), middle(before));
    pan(frame, middle(after).map((at, axis) => at - middle(before)[axis]));
  });
  for (const type of ["pointerup", "pointercancel"]) root.addEventListener(type, (event) => pointers.delete(event.pointerId));

  // Or the browser would take a drag for a fling, and the next tap for the wish to stop it.
  root.addEventListener("touchmove", (event) => dragged && event.cancelable && event.preventDefault(), { passive: false });

  const clicked = (event) => {
    if (dragged && event.detail) event.stopImmediatePropagation();
    else if (event.target.closest(".zoom")) switchZoom(event.target.closest(".frame"));
    else if (event.target.closest(".beyond")) lookBeyond(event.target.closest(".beyond"));
  };
  root.addEventListener("click", clicked, true);

  // A touchpad's pinch comes as the wheel with Ctrl.
  const wheeled = (event) => {
    const under = frameAt(event.target);
    if (!under) return;
    if (event.ctrlKey) zoom(under, Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 120), [event.clientX, event.clientY]);
    if (event.ctrlKey || pan(under, [-event.deltaX, -event.deltaY])) event.preventDefault();
  };
  root.addEventListener("wheel", wheeled, { passive: false });

  root.addEventListener("beat", ({ target, detail }) => follow(target, detail, true));
  for (const end of ["played", "skipped"]) root.addEventListener(end, ({ target }) => fit(target));
  root.addEventListener("focusin", ({ target }) => {
    if (target.matches(".hits > :focus-visible")) follow(target.closest(".frame"), [target], false);
  });
}

// Whether the key was one for the picture that has the focus.
export function steer({ target, key, shiftKey }) {
  const frame = target.closest(".frame[data-shown]");
  if (frame && key in ZOOM_KEYS) zoom(frame, ZOOM_KEYS[key]);
  else if (frame && shiftKey && key in PAN_KEYS) pan(frame, PAN_KEYS[key]);
  else return false;
  return true;
}
