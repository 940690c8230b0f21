// Where the keyboard's focus goes when the screen changes under it.

const TABBABLE = ":is(button, select, input, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
const openers = new WeakMap();

const wantedIn = (root) => root.querySelector(".backdrop [data-focus]") ?? root.querySelector("[data-focus]");

function keepingFocus(root, change) {
  const had = document.activeElement;
  const around = [];
  if (root.contains(had)) for (let node = had; node !== root.parentNode; node = node.parentNode) around.push(node);
  const [screen, dialog, wanted] = [root.firstElementChild, root.querySelector(".backdrop"), wantedIn(root)];
  change();
  // Another cell, or another tutor, is in use.
  if (!around.length && !root.closest(".tutor")?.contains(had)) return;

  const open = root.querySelector(".backdrop");
  if (open && !dialog) openers.set(open, had);
  const opener = dialog && !open && screen === root.firstElementChild && openers.get(dialog);
  const usable = (node) => node.isConnected && !node.disabled && node.checkVisibility() && (!open || open.contains(node));
  const kept = had === document.activeElement && !had.disabled && had.checkVisibility();
  if (opener && usable(opener)) return focusOn(opener);
  if (kept && had.matches(TYPED) && !(open && !dialog)) return;
  const want = wantedIn(root);
  if (want && want !== wanted) return focusOn(want);
  // A control that has gone leaves the focus with what was around it, so that Tab goes on from there.
  const near = around.find((node) => node !== root && !node.closest(".canvas") && usable(node));
  if (!kept) focusOn(near ?? want ?? root);
}

function focusOn(node) {
  if (!node.matches(TABBABLE)) node.tabIndex = -1;
  node.focus({ preventScroll: true });
  // The page must not move under a mouse or a finger.
  if (node.matches(":focus-visible")) node.scrollIntoView({ block: "nearest" });
}

function tabWithin(dialog, event) {
  const stops = [...dialog.querySelectorAll(TABBABLE)].filter((node) => node.checkVisibility());
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  const onward = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (dialog.contains(event.target) && event.target.compareDocumentPosition(edge) & onward) return;
  event.preventDefault();
  other.focus();
}
