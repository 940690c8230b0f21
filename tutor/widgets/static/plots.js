// Draws plotly figures, and scales each picture to its frame. All tutors on a page share one plotly.js.

const page = (globalThis.tabletopTutor ??= { plotly: null, asked: 0, waiting: [] });

function plotly(model) {
  if (page.plotly) return Promise.resolve(page.plotly);
  if (Date.now() - page.asked > 5000) {
    page.asked = Date.now();
    model.send({ type: "plotly" });
  }
  return new Promise((resolve) => page.waiting.push(resolve));
}

function receivePlotly(buffer) {
  if (page.plotly) return;
  const module = { exports: {} };
  new Function("module", "exports", "define", new TextDecoder().decode(buffer))(module, module.exports);
  page.plotly = module.exports;
  page.waiting.splice(0).forEach((resolve) => resolve(page.plotly));
}

// `plots` keeps one plot for each name, and hands it from screen to screen.
function plot(plots, slot, json) {
  const name = slot.dataset.plot;
  if (!plots.has(name)) plots.set(name, { div: document.createElement("div") });
  const kept = plots.get(name);
  if (kept.div.parentNode !== slot) slot.replaceChildren(kept.div);
  if (kept.json === json) return;
  kept.json = json;
  const { data, layout } = JSON.parse(json);
  // plotly compares traces by identity. Handed the same words again, it redraws only the shapes.
  const traces = JSON.stringify(data);
  if (traces !== kept.traces) Object.assign(kept, { traces, data });
  return page.plotly.react(kept.div, kept.data, layout, { staticPlot: true, typesetMath: false });
}

function fit(frame) {
  const canvas = frame.firstElementChild;
  const [width, height] = [canvas.offsetWidth, canvas.offsetHeight];
  const scale = Math.min(frame.clientWidth / width, frame.clientHeight / height, Number(frame.dataset.zoom));
  const [left, top] = [(frame.clientWidth - width * scale) / 2, (frame.clientHeight - height * scale) / 2];
  canvas.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px) scale(${scale})`;
}
