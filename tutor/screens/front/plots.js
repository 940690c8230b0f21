// Draws plotly figures. All tutors on a page share one plotly.js.

const page = { plotly: null, asked: 0, asker: null, waiting: [] };

export const hasPlotly = () => Boolean(page.plotly);

export function plotly(post) {
  if (page.plotly) return Promise.resolve(page.plotly);
  if (Date.now() - page.asked > 5000) ask(post);
  return new Promise((resolve) => page.waiting.push({ post, resolve }));
}

function ask(post) {
  Object.assign(page, { asked: Date.now(), asker: post });
  post({ type: "plotly" });
}

// A widget that has been closed gets no answer, so another asks in its place.
export function stopWaiting(post) {
  page.waiting = page.waiting.filter((each) => each.post !== post);
  if (page.asker !== post) return;
  Object.assign(page, { asked: 0, asker: null });
  if (page.waiting.length) ask(page.waiting[0].post);
}

export function receivePlotly(source) {
  if (page.plotly) return;
  const module = { exports: {} };
  new Function("module", "exports", "define", source)(module, module.exports);
  page.plotly = module.exports;
  for (const { resolve } of page.waiting.splice(0)) resolve(page.plotly);
}

export function purge(plots) {
  for (const { div } of plots.values()) page.plotly.purge(div);
}

const CONFIG = { displayModeBar: false, typesetMath: false, doubleClick: false, showTips: false };

// `plots` keeps one plot for each name, and hands it from screen to screen.
export function plot(plots, slot, json) {
  const name = slot.dataset.plot;
  if (!plots.has(name)) plots.set(name, { div: document.createElement("div") });
  const kept = plots.get(name);
  if (kept.div.parentNode !== slot) slot.append(kept.div);
  if (kept.json === json) return null;
  if (kept.div.querySelector(".hovertext")) page.plotly.Fx.unhover(kept.div); // it told of the board as it was
  kept.json = json;
  const { data, layout } = JSON.parse(json);
  // plotly works out every trace again whenever it is given new arrays, even equal ones.
  const traces = JSON.stringify(data);
  if (kept.traces !== traces) Object.assign(kept, { traces, data });
  return page.plotly.react(kept.div, kept.data, layout, CONFIG).then(restack);
}

// A board's outlines take the pointer, so they pass it on to the plot's words that lie inside them.
export function hover(outline) {
  const div = outline?.closest(".canvas").querySelector(".scene .js-plotly-plot");
  if (!div) return;
  const [{ x, y, hovertext }] = div.data;
  const pointNumber = hovertext.findIndex((words, at) => words && outline.isPointInFill(new DOMPoint(x[at], y[at])));
  if (pointNumber < 0) page.plotly.Fx.unhover(div);
  else page.plotly.Fx.hover(div, [{ curveNumber: 0, pointNumber }]);
}

export function unhover(outline) {
  const div = outline.closest(".canvas").querySelector(".scene .js-plotly-plot");
  if (div) page.plotly.Fx.unhover(div);
}

// plotly puts a shape that has changed on top of all the others, where a region would hide its pieces.
function restack(div) {
  for (const layer of div.querySelectorAll(".shapelayer")) {
    const shapes = [...layer.children].sort((one, other) => one.dataset.index - other.dataset.index);
    for (const [at, shape] of shapes.entries()) if (layer.children[at] !== shape) layer.insertBefore(shape, layer.children[at]);
  }
}
