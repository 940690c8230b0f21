// A board's layers, its outlines and its list of actions are most of a page, and most of them never change. Each is parsed only when it has.

import { patch } from "./patching.js";

const LAYER = /<g data-layer="(\w+)">(.*?)<\/g>(?=<g data-layer=|<\/svg>)/gs;
const ACTIONS = /(<select data-set="action"[^>]*)>(.*?)<\/select>/s;
const OUTLINES = /(<svg class="hits"[^>]*)>(.*?)<\/svg>/gs;
const THING = /<(?=\w+ data-key=)/;
const sources = new WeakMap();

// Gives the page with its layers empty, and what was in them.
export function withoutLayers(html) {
  const layers = [];
  const place = (inside) => `data-layer-at="${layers.push(inside) - 1}"`;
  const bare = html
    .replace(LAYER, (_, name, inside) => `<g data-layer="${name}" ${place(inside)}></g>`)
    .replace(OUTLINES, (_, tag, inside) => `${tag} ${place(inside)}></svg>`)
    .replace(ACTIONS, (_, tag, inside) => `${tag} ${place(inside)}></select>`);
  return [bare, layers];
}

export function fillLayers(surface, layers) {
  for (const layer of surface.querySelectorAll("[data-layer-at]")) {
    const source = layers[layer.dataset.layerAt];
    const [fresh, list] = [sources.get(layer) !== source, layer.matches("select")];
    sources.set(layer, source);
    if (fresh && list) layer.innerHTML = source;
    else if (fresh && layer.dataset.layer) refill(layer, source.split(THING).slice(1));
    else if (fresh) patch(layer, Object.assign(layer.cloneNode(false), { innerHTML: source })); // an outline keeps the focus
    if (list && layer.selectedIndex) layer.selectedIndex = 0;
  }
}

// A thing that is written as before stays, and only the others are parsed.
function refill(layer, things) {
  const olds = new Map([...layer.children].map((node) => [sources.get(node), node]));
  const written = things.filter((thing) => !olds.has(thing)).map((thing) => `<${thing}`);
  const fresh = [...Object.assign(layer.cloneNode(false), { innerHTML: written.join("") }).children];
  const wanted = things.map((thing) => olds.get(thing) ?? fresh.shift());
  const kept = new Set(wanted);
  for (const node of [...layer.children]) if (!kept.has(node)) node.remove();
  let next = layer.firstElementChild;
  for (const [at, node] of wanted.entries()) {
    sources.set(node, things[at]);
    if (node === next) next = next.nextElementSibling;
    else layer.insertBefore(node, next);
  }
}
