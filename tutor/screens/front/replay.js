// Plays a trace on a cover over the board. The board under it is already up to date, so no click is lost.

const BEAT = { longest: 900, shortest: 350, whole: 9000 };
const playing = new WeakMap();

export function replayFresh(surface) {
  for (const controls of surface.querySelectorAll(".replay[data-fresh]")) start(controls, true);
}

export function endReplays(root) {
  for (const cover of root.querySelectorAll(".cover")) end(cover.closest(".frame"));
}

// Any click or key skips to the end. One on a cover that hides another view can have meant nothing more.
export function listenToReplays(root) {
  let swallow = false;
  const skip = (event) => {
    if (event.target.closest?.(".replay, .zoom")) return;
    swallow = event.type === "pointerdown" && Boolean(event.target.closest(".canvas:has(.cover.elsewhere)"));
    // Under a finger the board must stay where the play has panned it.
    const frames = swallow || !event.target.closest?.(".canvas") ? [...root.querySelectorAll(".frame:has(.cover)")] : [];
    endReplays(root);
    for (const frame of frames) frame.dispatchEvent(new CustomEvent("skipped", { bubbles: true }));
  };
  root.addEventListener("pointerdown", skip, true);
  root.addEventListener("keydown", skip, true);
  const clicked = (event) => {
    if (swallow) event.stopPropagation();
    swallow = false;
    const button = event.target.closest("[data-step]");
    if (!button) return;
    const [controls, frame] = [button.parentNode, button.closest(".frame")];
    if (button.dataset.step === "all") return start(controls, true);
    const by = Number(button.dataset.step);
    const begun = playing.get(frame);
    const play = begun ?? start(controls, false);
    clearTimeout(play.timer);
    go(frame, begun || by > 0 ? play.at + by : play.beats.length - 1);
  };
  root.addEventListener("click", clicked, true);
}

function start(controls, running) {
  const frame = controls.closest(".frame");
  end(frame);
  const beats = JSON.parse(controls.dataset.film);
  const cover = Object.assign(document.createElement("div"), { className: "cover" });
  const caption = Object.assign(document.createElement("div"), { className: "beat", ariaHidden: "true" });
  const play = { beats, cover, caption, showing: controls.dataset.showing, at: -1, timer: null };
  cut(play, beats[0]);
  frame.querySelector(".canvas").append(cover);
  frame.append(caption);
  playing.set(frame, play);
  const pace = Math.max(BEAT.shortest, Math.min(BEAT.longest, BEAT.whole / beats.length));
  cover.style.setProperty("--slide", `${pace * 0.7}ms`);
  const next = () => {
    play.timer = setTimeout(next, pace);
    go(frame, play.at + 1);
  };
  // A piece slides only from where it has been seen.
  if (running) play.timer = setTimeout(next, 40);
  return play;
}

function go(frame, to) {
  const play = playing.get(frame);
  if (!frame.isConnected || to >= play.beats.length) {
    end(frame);
    return frame.dispatchEvent(new CustomEvent("played", { bubbles: true }));
  }
  if (to < play.at) {
    play.at = -1;
    cut(play, play.beats[0]);
  }
  while (play.at < Math.max(to, 0)) {
    const beat = play.beats[++play.at];
    if (play.at && beat.start) cut(play, beat);
    change(play.cover, beat.changes);
  }
  play.caption.innerHTML = play.beats[play.at].caption;
  const marks = [...play.cover.querySelectorAll(".mark")];
  // On a phone the caption lies on the board, so it keeps to the other half.
  play.caption.classList.toggle("high", marks.length > 0 && middleOf(marks[0]) > middleOf(frame.querySelector(".pane")));
  frame.dispatchEvent(new CustomEvent("beat", { bubbles: true, detail: marks }));
}

function middleOf(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return (top + bottom) / 2;
}

function cut({ cover, showing }, { start, view }) {
  cover.innerHTML = start;
  cover.classList.toggle("elsewhere", view !== showing);
}

function change(cover, changes) {
  for (const [key, markup] of Object.entries(changes)) {
    const layer = cover.querySelector(`[data-layer="${key.split(" ")[0]}"]`);
    const old = layer.querySelector(`:scope > [data-key="${CSS.escape(key)}"]`);
    if (markup === null) {
      old?.remove();
      continue;
    }
    layer.insertAdjacentHTML("beforeend", markup);
    const fresh = layer.lastElementChild;
    if (!old) fresh.classList.add("lands");
    else if (old.style.transform) slide(old, fresh);
    else old.replaceWith(fresh);
  }
}

function slide(old, fresh) {
  old.replaceChildren(...fresh.children);
  old.style.transform = fresh.style.transform;
  old.setAttribute("opacity", fresh.getAttribute("opacity") ?? 1);
  fresh.remove();
}

function end(frame) {
  const play = playing.get(frame);
  if (!play) return;
  clearTimeout(play.timer);
  play.cover.remove();
  play.caption.remove();
  playing.delete(frame);
}
