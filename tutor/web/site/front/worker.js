// Starts Python, and passes it the page's messages one at a time.

// biome-ignore-all lint/nursery/noUnresolvedImports: the build adds Pyodide

import { loadPyodide } from "../../../pyodide.js";
import { openFolder } from "./folder.js";

const BUILD = new URL("../../../", import.meta.url).href;
const HOME = "/my-files";
const LOCK = { abi_version: "2026_0", arch: "wasm32", python: "3.14.2" };
let loaded = 0;
let downloading = true; // else the parts are stored, and copying them to count would only take time

// Pyodide fetches its own parts, so progress is counted here.
const plainFetch = fetch;
globalThis.fetch = async (...request) => {
  try {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    if (downloading) count(response.clone().body.getReader()).catch(fail);
    return response;
  } catch (error) {
    fail(error); // Pyodide would only log it, and wait for ever
    throw error;
  }
};

async function count(reader) {
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    loaded += part.value.length;
    postMessage({ loaded });
  }
}

const fail = (error) => postMessage({ failed: String(error?.message ?? error).slice(-400) });

async function bundle(name) {
  const { body } = await fetch(BUILD + name);
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

function unpack(FS, bytes) {
  let at = bytes.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const folder = `/${name.slice(0, name.lastIndexOf("/"))}`;
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(`/${name}`, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

// Python cannot wait in the middle of an import. Gives where the file now is, or nothing if it is out of reach.
function fetchNow(FS, name) {
  const request = new XMLHttpRequest();
  request.open("GET", BUILD + name, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return "";
  }
  if (request.status !== 200) return "";
  FS.writeFile(`/app/${name}`, new Uint8Array(request.response));
  return `/app/${name}`;
}

async function start({ site, lang, stored }) {
  downloading = !stored;
  const env = { TUTOR_HOME: HOME, TUTOR_SHARED: "/shared", TUTOR_SITE: site, LANGUAGE: lang };
  const runtime = import("../../../pyodide.asm.js");
  const [python, ...bundles] = await Promise.all([
    loadPyodide({
      indexURL: BUILD,
      createPyodideModule: async (settings) => (await runtime).default(settings),
      // No package is ever loaded by Pyodide itself.
      lockFileContents: { info: LOCK, packages: {} },
      env: { ...env, PYDANTIC_DISABLE_PLUGINS: "1" },
    }),
    bundle("libraries.bin"),
    bundle("tutor.bin"),
  ]);
  for (const bytes of bundles) unpack(python.FS, bytes);
  const opening = openFolder(python.FS, HOME, `tabletop-tutor ${new URL(site).pathname}`);
  // Collecting garbage among what is being imported finds none, and is a fifth of the time.
  const SiteHost = python.runPython(`import gc, sys
gc.disable()
sys.path.append("/app")
from tutor.web.site.host import SiteHost
SiteHost`);
  const folder = await opening;
  const host = SiteHost((message) => postMessage(message), (name) => fetchNow(python.FS, name));
  SiteHost.destroy();
  let warm = false;
  postMessage({ ready: true });
  return async (message) => {
    let told = "";
    await folder.turn((trouble) => {
      told = trouble;
      host.receive(message, trouble);
    });
    if (folder.trouble !== told) host.receive('{"type": "finish"}', folder.trouble);
    // The other screens are imported while the reader looks at the first.
    if (!warm) python.runPython("import tutor.screens.routes; gc.freeze(); gc.enable()");
    warm = true;
  };
}

self.onmessage = ({ data }) => {
  const started = start(data);
  let queue = started;
  self.onmessage = (event) => {
    // After a fault it stays broken: a Python that has crashed may do anything to the user's files.
    queue = queue.then(async () => (await started)(event.data));
    queue.catch(fail);
  };
  started.catch(fail);
};
addEventListener("unhandledrejection", (event) => fail(event.reason));
