// Fingers, mice and keys: telling a meant tap from a slip, and keeping the keyboard's place.

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 24;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const GROUPS = ".tb-hand, .tb-row, .tb-moves, .tb-answers, .tb-tools, .tb-actions, .tb-arena";
const NEXT_STOPS = [
  ".tb-moves button",
  '.tb-felt [data-tap="move"], .tb-felt [data-tap="pick"]',
  '[data-tap="card"], [data-tap="seat"], .tb-answers button',
  ".tb-actions [data-primary]",
];

// After the first click of two, another card may have slid under the pointer.
export function doubleClickGuard() {
  let last = null;
  return (event) => {
    // `detail` counts a mouse's clicks and is 0 for a key, but not every phone counts taps.
    if (event.detail !== 1 || event.pointerType === "mouse") return event.detail > 1;
    const before = last;
    last = event;
    if (!before || event.timeStamp - before.timeStamp > DOUBLE_TAP_MS) return false;
    return Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < FINGER_PX;
  };
}

export function onKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.target.role === "button" && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    event.target.click();
  }
  const step = ARROWS[event.key];
  const group = step && event.target.closest(GROUPS);
  if (!group) return;
  const buttons = [...group.querySelectorAll("button:enabled")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  event.preventDefault();
}

// A played card leaves the page. The table holds the focus until there is something to choose.
export function keepingFocus(root, redraw) {
  const focused = document.activeElement;
  const byKeyboard = root.contains(focused) && focused.matches(":focus-visible");
  redraw();
  if (!byKeyboard || (focused !== root && focused.isConnected && !focused.disabled)) {
    if (byKeyboard) focused.focus({ preventScroll: true });
    return;
  }
  const next = NEXT_STOPS.map((stop) => root.querySelector(stop)).find(Boolean);
  (next ?? root).focus({ preventScroll: true });
}
