// The user's folder, kept in IndexedDB.
//
// Python runs inside a transaction, after the folder has been brought up to date and before its changes are written.
// A browser runs such transactions one after another, so two tabs take turns, even on plain http, which has no locks.

const FORMAT = 1;
const ROOM = 300_000; // bytes that must be free, or the page warns
const LARGE = 500_000;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// A rulebook is not read and compared after every click: its size and time stand for it.
const markOf = (size, at, read) => (size > LARGE ? `${size} ${at}` : read());

const same = (one, other) => one && other && indexedDB.cmp(one, other) === 0;

function connect(name) {
  const request = indexedDB.open(name, FORMAT);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files");
    request.result.createObjectStore("stamp");
  };
  return result(request).then((database) => {
    // An open connection would block a later build that changes the stores. The next turn connects again.
    database.onversionchange = () => database.close();
    return database;
  });
}

async function isCramped() {
  const { quota, usage } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  return quota - usage < ROOM;
}

export async function openFolder(FS, home, name) {
  let database = null;
  let stamp; // of the last change that this tab has seen
  let stored = new Map(); // the files as they were then
  const cramped = await isCramped();
  const folder = { trouble: "", turn };

  function* paths(place) {
    for (const entry of FS.readdir(place)) {
      const path = `${place}/${entry}`;
      if (entry === "." || entry === "..") continue;
      if (FS.isDir(FS.stat(path).mode)) yield* paths(path);
      else yield path;
    }
  }

  function mark(path) {
    const { size, mtime } = FS.stat(path);
    return markOf(size, mtime.getTime(), () => FS.readFile(path));
  }

  // Only what another tab has changed, so that what this one could not store is not lost as well.
  function catchUp(rows) {
    const now = new Map(rows.map(({ path, bytes, at }) => [path, markOf(bytes.length, at, () => bytes)]));
    for (const path of stored.keys()) if (!now.has(path) && FS.analyzePath(path).exists) FS.unlink(path);
    for (const { path, bytes, at } of rows) {
      if (same(stored.get(path), now.get(path))) continue;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes, { canOwn: bytes.length > LARGE });
      FS.utime(path, at, at);
    }
    stored = now;
  }

  // Gives what to note once it is safely stored.
  function write(transaction) {
    const files = transaction.objectStore("files");
    const now = new Map([...paths(home)].map((path) => [path, mark(path)]));
    const changed = [...now].filter(([path, marked]) => !same(stored.get(path), marked));
    const gone = [...stored.keys()].filter((path) => !now.has(path));
    if (!changed.length && !gone.length) return [stamp, stored];
    for (const [path] of changed) files.put({ path, bytes: FS.readFile(path), at: FS.stat(path).mtime.getTime() }, path);
    for (const path of gone) files.delete(path);
    const next = crypto.getRandomValues(new Uint32Array(2)).join();
    transaction.objectStore("stamp").put(next, 0);
    return [next, now];
  }

  // `work` is called once, whatever happens to the storage.
  async function turn(work) {
    let fault = null;
    let worked = false;
    try {
      database ??= await connect(name);
      const transaction = database.transaction(["files", "stamp"], "readwrite");
      const ended = new Promise((resolve) => {
        transaction.oncomplete = () => resolve(null);
        transaction.onabort = () => resolve(transaction.error ?? new Error("aborted"));
      });
      const latest = await result(transaction.objectStore("stamp").get(0));
      // With no stamp it is new, or the browser has cleared it: all that this tab has goes back in.
      if (latest === undefined) stored = new Map();
      else if (latest !== stamp) catchUp(await result(transaction.objectStore("files").getAll()));
      stamp = latest;
      worked = true;
      try {
        work(folder.trouble);
      } catch (error) {
        fault = error;
      }
      const after = write(transaction);
      const error = await ended;
      if (error) throw error;
      [stamp, stored] = after;
      folder.trouble = cramped ? "full" : "";
    } catch (error) {
      // A phone closes the connection of a page that sleeps, so one that has been used gets a second try.
      const again = !worked && database;
      database?.close();
      database = null;
      if (again && error.name === "InvalidStateError") return turn(work);
      folder.trouble = error.name === "QuotaExceededError" ? "full" : "refused";
      if (!worked) work(folder.trouble);
    }
    if (fault) throw fault;
  }

  FS.mkdirTree(home);
  return folder;
}
