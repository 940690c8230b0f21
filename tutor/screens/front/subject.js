// Which part of a picture to show, when it cannot all be seen. Boxes are [left, top, right, bottom], in its own units.

const SEEDS = 24;
const CORE = [110, 80]; // of a large area, it is enough to see this much

export function boxesOf(canvas, shapes) {
  const origin = canvas.getBoundingClientRect();
  const scale = origin.width / canvas.offsetWidth;
  return shapes.map((shape) => {
    const { left, top, right, bottom } = shape.getBoundingClientRect();
    return [left - origin.left, top - origin.top, right - origin.left, bottom - origin.top].map((at) => at / scale);
  });
}

export const around = (boxes) =>
  [Math.min, Math.min, Math.max, Math.max].map((most, side) => most(...boxes.map((box) => box[side])));

export const coreOf = (box) =>
  box.map((at, side) => {
    const [middle, half] = [(at + box[(side + 2) % 4]) / 2, CORE[side % 2] / 2];
    return side < 2 ? Math.max(at, middle - half) : Math.min(at, middle + half);
  });

// `ranks` and then `rest` are lists of boxes, the most wanted first. Gives the box round as many of each as fit in `span`.
export function subjectAmong(ranks, rest, span) {
  const fits = (box) => box[2] - box[0] <= span[0] && box[3] - box[1] <= span[1];
  const gather = (start, boxes) => {
    const reach = (box) => Math.hypot(...box.map((at, side) => at - start[side]));
    const group = { box: start, count: 0 };
    for (const box of [...boxes].sort((one, other) => reach(one) - reach(other))) {
      const wider = around([group.box, box]);
      if (fits(wider)) [group.box, group.count] = [wider, group.count + 1];
    }
    return group;
  };
  let subject = null;
  for (const boxes of [...ranks.map((rank) => rank.map(coreOf)), ...ranks, ...rest].filter((rank) => rank.length)) {
    const seeds = subject ? [subject] : boxes.filter((_, at) => at % Math.ceil(boxes.length / SEEDS) === 0);
    subject = seeds.map((seed) => gather(seed, boxes)).sort((one, other) => other.count - one.count)[0].box;
  }
  return subject;
}
