// The page's address and history, for a tutor that is the whole page.

const VISIT = "tabletop-tutor-visit";

export const here = () => location.hash.slice(1);

// Which stored visit this tab is. A browser that refuses storage gets the latest one instead.
export function visitOfThisTab() {
  try {
    return sessionStorage.getItem(VISIT);
  } catch {
    return null;
  }
}

// A dialog adds an entry at the same address, so that Back closes it and does not leave the screen.
// Once the dialog is closed some other way, the next dialog or screen takes that entry over, and Back passes over it.
const onDialogsEntry = () => history.state?.dialog === true;
let left = { address: null, spare: false };

export function keepDialog(open) {
  if (open && !onDialogsEntry()) history.pushState({ dialog: true }, "");
  left = { address: here(), spare: !open && onDialogsEntry() };
}

export function listenToHistory(go, signal) {
  const moved = () => {
    const nothingToClose = left.spare && left.address === here();
    left = { address: here(), spare: false };
    if (nothingToClose) history.back();
    else go(here());
  };
  addEventListener("popstate", moved, { signal });
}

export function keepPlace({ address, pushed, visit }) {
  if (address !== here()) history[pushed && !onDialogsEntry() ? "pushState" : "replaceState"](null, "", `#${address}`);
  try {
    sessionStorage.setItem(VISIT, visit);
  } catch {
    // As above.
  }
}
