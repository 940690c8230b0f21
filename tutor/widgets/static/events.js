// Turns clicks, keys and changes into the names of controls.

function listen(root, send) {
  const press = (control) => {
    if (control.dataset.copy !== undefined) navigator.clipboard?.writeText(control.dataset.copy).catch(() => {});
    send(control.dataset.do);
  };
  root.addEventListener("click", (event) => {
    const control = event.target.closest("[data-do]");
    const backdrop = control?.classList.contains("backdrop");
    if (control && !control.disabled && (!backdrop || control === event.target)) press(control);
  });
  root.addEventListener("change", ({ target }) => {
    const name = target.dataset.set;
    if (!name) return;
    if (target.type !== "file") return send(name, target.type === "checkbox" ? (target.checked ? "yes" : "no") : target.value);
    if (!target.files.length) return;
    const reader = new FileReader();
    reader.onload = () => send(name, reader.result.split(",")[1] ?? "");
    // One byte past the limit is enough for the other side to refuse it.
    reader.readAsDataURL(target.files[0].slice(0, Number(target.dataset.limit) + 1));
    target.value = "";
  });
  root.addEventListener("focusin", ({ target }) => target.matches(".hits > *") && settle(target.parentNode, target));
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    event.stopPropagation();
    const { target } = event;
    const key = event.key === " " ? "Space" : event.key;
    const dialog = root.querySelector(".backdrop");
    if (key === "Tab") return dialog && tabWithin(dialog, event);
    const spot = spotOf(target);
    if (roam(spot, key) || openMenu(target, key)) return event.preventDefault();
    if (target.matches(`${TYPED}, select`) && key !== "Escape") return;
    // The browser presses its own controls. A key still held from the last one must not play on the board.
    const own = ["Enter", "Space"].includes(key) && (spot || target.closest("button, summary, input"));
    const control = own ? !event.repeat && spot : (dialog ?? root).querySelector(`[data-keys~="${CSS.escape(key)}"]`);
    if (control && !control.disabled) {
      event.preventDefault();
      press(control);
    }
  });
}

// On a closed list, an arrow or a letter chooses an entry at once. In a menu, that would play an action unseen.
function openMenu(menu, key) {
  if (!menu.matches("select[data-menu]") || !/^(Arrow.+|Page.+|Home|End|.)$/u.test(key)) return false;
  menu.showPicker?.();
  return true;
}

// The top bar is made of ipywidgets, which tell Python themselves, and may be on the page before or after `root`.
function watchBar(root, pressed, signal) {
  const on = (type, selector, act) => {
    const listener = (event) => event.target.closest?.(".tutor")?.contains(root) && event.target.closest(selector) && act(event);
    document.addEventListener(type, listener, { capture: true, signal });
  };
  on("click", ".bar button", pressed);
  on("change", ".bar select", pressed);
  on("keypress", ".bar input", (event) => event.key === "Enter" && pressed());
  on("focusin", ".bar", (event) => muteNotebook(event.target.closest(".bar")));
}

// Keeps JupyterLab's one-letter shortcuts from editing the notebook while the tutor has the focus.
function muteNotebook(node) {
  node.dataset.lmSuppressShortcuts = "true";
}

function download({ name, content, media }) {
  const href = URL.createObjectURL(new Blob([content], { type: `${media};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
