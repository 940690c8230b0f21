// Files to Python and back. They go in parts: a Jupyter server drops a message of over 10 MB.

const PART = 3_000_000;
const KEPT_MILLISECONDS = 600_000;

const encoded = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

// Each part waits for the drawing that answers the last, which shows how far it has come.
export async function upload(input, root, send) {
  const [file] = input.files;
  if (!file) return;
  const { set, limit } = input.dataset;
  const { name, size } = file;
  const id = crypto.getRandomValues(new Uint32Array(2)).join();
  input.value = "";
  if (!size || size > Number(limit)) return send(set, { id, name, size, at: 0, data: "" }, true);
  for (let at = 0; at < size; at += PART) {
    const data = await encoded(file.slice(at, at + PART)).catch(() => "");
    const answered = new Promise((resolve) => root.addEventListener("drawn", resolve, { once: true }));
    send(set, { id, name, size, at, data }, true);
    if (!data) return;
    await answered;
  }
}

let parts = [];

export function download({ name, content, media }) {
  const [type, packed, more] = media.split(";");
  parts.push(new Blob([packed ? decoded(content) : content]));
  if (more) return;
  const href = URL.createObjectURL(new Blob(parts, { type: packed ? type : `${type};charset=utf-8` }));
  parts = [];
  // A page of a rulebook is for looking at, and a handout for printing. They are saved only if the browser will not show them.
  const printed = type === "text/html";
  const shown = (printed || (type === "application/pdf" && navigator.pdfViewerEnabled)) && window.open(href);
  if (shown && printed) shown.addEventListener("load", () => shown.print());
  if (!shown) Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
}

function decoded(content) {
  const letters = atob(content);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
