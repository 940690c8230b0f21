// The service worker: it keeps whole builds, and answers from them. The build sets `self.site` above this line.
//
// Which build a page gets is decided as it opens, and not by which worker is in charge: a browser may take minutes over
// that change, which would then come in mid-lesson.

const { build, files } = self.site;
const { scope } = self.registration;
const OURS = `tabletop-tutor ${scope} `;

addEventListener("install", (event) => event.waitUntil(keep()));

// Its start page goes in last, as the sign that all of it is there.
async function keep() {
  await caches.delete(OURS + build);
  const cache = await caches.open(OURS + build);
  await cache.addAll(files.map((name) => `${build}/${name}`));
  const page = await cache.match(`${build}/index.html`);
  // Some hosts redirect index.html to its folder, and a browser refuses to open a page that was stored so.
  await cache.put(scope, new Response(page.body, page));
}

addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

const isStart = (url) => [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);

// The folder may hold other pages, and the origin other sites' caches. Both are left alone.
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !(isStart(url) || url.startsWith(`${scope}build-`))) return;
  const kept = isStart(url) ? startPage(url) : caches.match(url, { cacheName: cacheOf(url), ignoreVary: true });
  event.respondWith(kept.catch(() => null).then((response) => response ?? fetch(event.request)));
});

const cacheOf = (url) => OURS + url.slice(scope.length).split("/")[0];

// The newest, unless this is a lesson, or any screen past a tab's first, of a site that is open already.
async function startPage(url) {
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS)); // oldest first
  const pages = await Promise.all(names.map((cacheName) => caches.match(scope, { cacheName })));
  // An open page still fetches parts of its build, which the host no longer has. Its worker's address tells which.
  const workers = await self.clients.matchAll({ type: "worker", includeUncontrolled: true });
  const inUse = workers.filter((worker) => worker.url.startsWith(scope)).map((worker) => cacheOf(worker.url));
  const newest = pages.findLastIndex(Boolean);
  for (const [at, name] of names.entries()) if (at < newest && !inUse.includes(name)) await caches.delete(name);
  const open = pages.findLast((page, at) => page && inUse.includes(names[at]));
  return open && new URL(url).hash.split("/").length > 3 ? open : pages[newest];
}
