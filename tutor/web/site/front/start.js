// The first thing that a site runs. It imports nothing, so that Python starts to load at once.

const LANGUAGE = "tabletop-tutor-language";
const site = new URL(".", location.href).href;

function firstLanguage() {
  try {
    if (localStorage.getItem(LANGUAGE)) return localStorage.getItem(LANGUAGE);
  } catch {
    // The page will say that this browser stores nothing.
  }
  return navigator.language.startsWith("ko") ? "ko" : "en";
}

function keepLanguage(lang) {
  if (lang === document.documentElement.lang) return;
  document.documentElement.lang = lang;
  try {
    localStorage.setItem(LANGUAGE, lang);
  } catch {
    // As above.
  }
}

document.documentElement.lang = firstLanguage();
const starting = document.getElementById("starting");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.postMessage({ site, lang: document.documentElement.lang, stored: Boolean(navigator.serviceWorker?.controller) });

function fail(cause) {
  worker.terminate();
  if (!starting.querySelector("#failed").hidden) return; // the first cause is the true one
  const ran = !starting.isConnected;
  starting.querySelector("#not-started").hidden = ran;
  starting.querySelector("#stopped").hidden = !ran;
  // On a home screen there is no other way to reload. A game's tile also leads away from a screen that fails.
  starting.querySelector("#failed button").onclick = () => location.reload();
  addEventListener("hashchange", () => location.reload());
  starting.querySelector("label").hidden = true;
  starting.querySelector("#failed").hidden = false;
  starting.querySelector("#failed small").textContent = cause ?? "";
  document.body.replaceChildren(starting);
}

const markChosen = () => {
  for (const tile of starting.querySelectorAll(".tile")) tile.ariaCurrent = location.hash.startsWith(tile.hash);
};
addEventListener("hashchange", markChosen);
markChosen();

const page = import("./page.js");
page.catch((error) => fail(error.message));
worker.onerror = (event) => fail(event.message);
worker.onmessage = async ({ data }) => {
  if (data.failed) fail(data.failed);
  // The last tenth is Python's own start.
  else if (data.loaded) starting.querySelector("progress").value = data.loaded * 0.9;
  else if (data.ready) (await page).open(worker, { site, starting, keepLanguage });
};
