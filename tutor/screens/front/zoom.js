// Which part of each picture is in its frame, and at what scale.

import { beyond, placeArrows } from "./beyond.js";
import { around, boxesOf, coreOf, subjectAmong } from "./subject.js";

const READABLE = 12.05 / 13; // a scene letters at 13 units or more, and a phone needs 12 px
const LARGEST = 2.2;
const MARGIN = 8;
const cameras = new WeakMap();

// The style sheet decides what is a phone.
export const isNarrow = (node) => getComputedStyle(node).getPropertyValue("--narrow").trim() === "1";

export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

const ranksOf = (frame) => JSON.parse(frame.dataset.about ?? "[]");

function measure(frame) {
  const [pane, canvas] = [frame.querySelector(".pane"), frame.querySelector(".canvas")];
  const [room, size] = [[pane.clientWidth, pane.clientHeight], [canvas.offsetWidth, canvas.offsetHeight]];
  const whole = Math.min(room[0] / size[0], room[1] / size[1], LARGEST);
  return { pane, canvas, room, size, whole, readable: Math.max(whole, READABLE) };
}

// After a redraw or a resize. Another step or view opens afresh; otherwise what the reader has chosen stays.
export function fit(frame, place = cameras.get(frame)?.place) {
  const { whole, readable, room } = measure(frame);
  if (!whole) return;
  const subject = [place, frame.closest("[data-view]")?.dataset.view, isNarrow(frame)].join();
  let camera = cameras.get(frame);
  if (camera?.subject !== subject) {
    camera = { place, subject, whole: !isNarrow(frame), at: [0, 0] };
    cameras.set(frame, camera);
  }
  // A question's picture, which has no views, finds its subject again when the reason takes its room.
  if (camera.height !== room[1] && !frame.closest("[data-view]")) camera.drawn = false;
  camera.height = room[1];
  if (!camera.handled) {
    camera.scale = camera.whole ? whole : readable;
    if (camera.scale > whole && !(camera.drawn && isInSight(frame))) showSubject(frame, !camera.drawn);
  }
  camera.drawn = true;
  show(frame);
}

// A picture keeps still between two taps, while it shows what matters most: all of it after a move, and some after a pick.
function isInSight(frame) {
  const [{ at, scale }, { room }] = [cameras.get(frame), measure(frame)];
  const seen = (box) => coreOf(box).every((edge, side) => {
    const place = at[side % 2] + edge * scale;
    return place === clamp(0, place, room[side % 2]);
  });
  const moved = frame.querySelector(".replay[data-fresh]");
  return ranksOf(frame).slice(0, moved ? 2 : 3).every((rank) => (moved ? rank.every(seen) : rank.some(seen)));
}

// What Python names comes first. A picture that opens also takes in all the pieces and words that it can.
function showSubject(frame, opening) {
  const { canvas, room } = measure(frame);
  const drawn = ["pieces", "labels"].map((layer) => [...canvas.querySelectorAll(`.scene [data-layer=${layer}] > *`)]);
  const rest = opening ? drawn.map((shapes) => boxesOf(canvas, shapes)) : [];
  const subject = subjectAmong(ranksOf(frame), rest, room.map((side) => (side - 2 * MARGIN) / cameras.get(frame).scale));
  if (subject) bringIn(frame, subject, opening);
}

// By the shortest way, unless it is to be `centred`.
function bringIn(frame, box, centred) {
  const [camera, { room }] = [cameras.get(frame), measure(frame)];
  camera.at = camera.at.map((at, axis) => {
    const [least, most] = [MARGIN - box[axis] * camera.scale, room[axis] - MARGIN - box[axis + 2] * camera.scale];
    return centred || least > most ? (least + most) / 2 : clamp(least, at, most);
  });
}

function show(frame, gliding = false) {
  const [camera, { pane, canvas, room, size, whole, readable }] = [cameras.get(frame), measure(frame)];
  camera.scale = clamp(whole, camera.scale, LARGEST);
  const spare = room.map((side, axis) => side - size[axis] * camera.scale);
  // On a phone the words below take more room or less with each tap, so the picture hangs from the top.
  const resting = [spare[0] / 2, isNarrow(frame) && frame.closest("[data-view]") ? 0 : spare[1] / 2];
  camera.at = camera.at.map((at, axis) => (spare[axis] > -1 ? resting[axis] : clamp(spare[axis], at, 0)));
  canvas.classList.toggle("gliding", gliding);
  canvas.style.transform = `translate(${Math.round(camera.at[0])}px, ${Math.round(camera.at[1])}px) scale(${camera.scale})`;
  const cropped = spare.some((side) => side <= -1);
  frame.dataset.shown = cropped ? "part" : whole < readable * (isNarrow(frame) ? 1 : 0.75) ? "small" : "all";
  // A finger scrolls the page wherever the picture has nowhere to go.
  pane.style.touchAction = spare[1] > -1 ? "pan-y" : "none";
  placeArrows(pane, wantedIn(frame), room);
}

// What the picture is about, in the pane's pixels.
function wantedIn(frame) {
  const { at, scale } = cameras.get(frame);
  return ranksOf(frame).map((rank) => rank.map((box) => box.map((edge, side) => at[side % 2] + edge * scale)));
}

// Towards an arrow's side, until the nearest thing beyond it is in the middle.
export function lookBeyond(arrow) {
  const frame = arrow.closest(".frame");
  const [camera, { room }] = [cameras.get(frame), measure(frame)];
  const [nearest] = beyond(arrow, wantedIn(frame), room);
  if (!nearest) return;
  camera.at = camera.at.map((at, axis) => {
    const middle = (nearest[axis] + nearest[axis + 2]) / 2;
    return middle === clamp(0, middle, room[axis]) ? at : at + room[axis] / 2 - middle;
  });
  show(frame, true);
}

export function follow(frame, shapes, gliding) {
  if (!shapes.length || frame.dataset.shown !== "part") return;
  bringIn(frame, around(boxesOf(frame.querySelector(".canvas"), shapes)), false);
  show(frame, gliding);
}

// Whether the picture moved.
export function pan(frame, by) {
  const camera = cameras.get(frame);
  const before = camera.at;
  camera.at = before.map((at, axis) => at + by[axis]);
  show(frame);
  const moved = camera.at.some((at, axis) => at !== before[axis]);
  camera.handled ||= moved;
  return moved;
}

// `point` is on the page, and what lies under it stays there.
export function zoom(frame, factor, point) {
  const [camera, { pane, room, whole }] = [cameras.get(frame), measure(frame)];
  const { left, top } = pane.getBoundingClientRect();
  const fixed = point ? [point[0] - left, point[1] - top] : room.map((side) => side / 2);
  const scale = clamp(whole, camera.scale * factor, LARGEST);
  camera.at = camera.at.map((at, axis) => fixed[axis] - ((fixed[axis] - at) * scale) / camera.scale);
  Object.assign(camera, { scale, whole: scale === whole, handled: scale !== whole });
  show(frame);
}

// Only until the next drawing. Gives whether there was any more to see.
export function magnify(frame, factor, point) {
  const before = { ...cameras.get(frame) };
  zoom(frame, factor, point);
  return Object.assign(cameras.get(frame), { whole: before.whole, handled: before.handled }).scale > before.scale;
}

// Out to the whole picture, or back in on what it is about.
export function switchZoom(frame) {
  const [camera, { whole, readable }] = [cameras.get(frame), measure(frame)];
  const out = frame.dataset.shown === "part";
  Object.assign(camera, { scale: out ? whole : readable, whole: out, handled: false });
  if (!out) showSubject(frame, true);
  show(frame, true);
}
