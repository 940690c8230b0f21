// An arrow at each side of a picture, while something that it is about lies beyond that side.

const ARROW = 44; // pixels
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92]; // along the side, the most wanted first
const SIDES = ["left", "top", "right", "bottom"];

const middleOf = (box, axis) => (box[axis] + box[axis + 2]) / 2;
const sideOf = (arrow) => SIDES.indexOf(arrow.dataset.side);
const overlap = (one, other) =>
  [0, 1].reduce((area, at) => area * Math.max(0, Math.min(one[at + 2], other[at + 2]) - Math.max(one[at], other[at])), 1);

// Of ranks of boxes in the pane's pixels, the boxes that lie beyond the arrow's side, the nearest first.
// Little is ever cut off above or below, so only what matters most gets an arrow there.
export function beyond(arrow, ranks, room) {
  const [side, axis] = [sideOf(arrow), sideOf(arrow) % 2];
  const past = (box) => (side < 2 ? -middleOf(box, axis) : middleOf(box, axis) - room[axis]);
  const boxes = (axis ? ranks.slice(0, 3) : ranks).flat();
  return boxes.filter((box) => past(box) > 0).sort((one, other) => past(one) - past(other));
}

// Each stands where it hides least, and a small thing counts for as much as a large one.
export function placeArrows(pane, ranks, room) {
  const hides = ([left, top]) =>
    ranks.flat().reduce((sum, box) => sum + overlap(box, [left, top, left + ARROW, top + ARROW]) / (overlap(box, box) || 1), 0);
  for (const arrow of pane.querySelectorAll(".beyond")) {
    arrow.style.display = beyond(arrow, ranks, room).length ? "grid" : "";
    if (!arrow.style.display) continue;
    const side = sideOf(arrow);
    const corners = SHARES.map((share) => room.map((size, axis) => (size - ARROW) * (axis === side % 2 ? side >> 1 : share)));
    const [left, top] = corners.sort((one, other) => hides(one) - hides(other))[0].map(Math.round);
    Object.assign(arrow.style, { left: `${left}px`, top: `${top}px` });
  }
}
