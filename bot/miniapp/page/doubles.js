// Ignores a tap or a drag that comes in the same place as the previous one, within half a second.

const WINDOW = 500;
// How far a finger strays between two taps, in pixels. Less is allowed where cards overlap.
const STRAY = 24;
const STRAY_AMONG_CARDS = 10;
const LOADED_BY_A_TAP = new URLSearchParams(location.search).get("by") === "tap";

/** @typedef {{time: number, x: number, y: number, control: Element | null, box?: DOMRect, end?: [number, number]}} Tap */

/** @type {Tap | undefined} */
let previous;

export function ignoreDoubledTaps() {
  addEventListener("click", screen, { capture: true });
}

/** @param {MouseEvent} event */
function screen(event) {
  const tap = tapOf(event);
  if (isDoubled(tap)) event.stopPropagation();
  else previous = tap;
}

/**
 * @param {PointerEvent} down
 * @returns {Tap | undefined} nothing if it must be ignored
 */
export function beginGesture(down) {
  const tap = tapOf(down);
  return isDoubled(tap) ? undefined : tap;
}

/**
 * Records a drag as it ends, so that a quick tap at either end of it is ignored.
 * @param {Tap} tap
 * @param {PointerEvent} up
 */
export function endGesture(tap, up) {
  previous = { ...tap, time: up.timeStamp, end: [up.clientX, up.clientY] };
}

/** @param {Tap} tap */
function isDoubled(tap) {
  if (LOADED_BY_A_TAP && tap.time < WINDOW) return true;
  return Boolean(previous && tap.time - previous.time < WINDOW && isSamePlace(previous, tap));
}

/**
 * @param {MouseEvent} event
 * @returns {Tap}
 */
function tapOf({ type, target, timeStamp: time, clientX, clientY, detail }) {
  const control = target instanceof Element ? target.closest("button") : null;
  const box = control?.getBoundingClientRect();
  // A click from a keyboard has no place of its own.
  if (box && type === "click" && !detail) return { time, x: box.x + box.width / 2, y: box.y + box.height / 2, control, box };
  return { time, x: clientX, y: clientY, control, box };
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isSamePlace(first, second) {
  const { x, y } = second;
  const { box, end } = first;
  if (end && Math.hypot(x - end[0], y - end[1]) < STRAY) return true;
  const distance = Math.hypot(x - first.x, y - first.y);
  if (isAnotherCard(first, second)) return distance < STRAY_AMONG_CARDS;
  return distance < STRAY || Boolean(box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
}

/**
 * Whether the taps hit different cards. It is false once the first has moved, since another may slide under the finger.
 * @param {Tap} first
 * @param {Tap} second
 */
function isAnotherCard({ control, box }, second) {
  if (!box || control === second.control || !control?.matches(".held") || !second.control?.matches(".held")) return false;
  const now = control.getBoundingClientRect();
  return Math.hypot(now.x - box.x, now.y - box.y) < STRAY_AMONG_CARDS;
}
