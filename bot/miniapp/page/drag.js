// Lets the player drag or flick a card to the table, or onto another of their cards.

import { beginGesture, endGesture } from "./doubles.js";
import { find } from "./dom.js";

// A touch becomes a drag after START pixels, but counts as a shaky tap if it ends within SHAKE.
const [START, SHAKE] = [12, 22];
const FLICK = 0.35; // pixels a millisecond

/**
 * @param {(id: string) => void} onTap
 * @param {(id: string, onto?: string) => void} onDrop
 */
export function allowDragging(onTap, onDrop) {
  const tray = find("#tray");
  preventFlings(tray);
  tray.addEventListener("pointerdown", (down) => {
    const held = down.target instanceof Element && down.target.closest(".held");
    if (!(held instanceof HTMLElement) || !down.isPrimary || down.button || held.matches(".dropped")) return;
    const [gesture, listening, id] = [beginGesture(down), new AbortController(), held.dataset.id ?? ""];
    let isDragged = false;
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
    const on = (type, listener) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), { signal: listening.signal });
    const letGo = () => {
      listening.abort();
      held.classList.remove("dragged");
    };
    on("pointermove", ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!isDragged && Math.hypot(x, y) < START) return;
      if (!isDragged) tray.setPointerCapture(down.pointerId); // This prevents a click on the card.
      isDragged = true;
      if (!gesture) return;
      held.classList.add("dragged");
      held.style.setProperty("--drag", `translate(${x}px, ${y}px)`);
    });
    on("pointercancel", letGo);
    on("pointerup", (up) => {
      if (isDragged && gesture && held.isConnected) {
        endGesture(gesture, up);
        const onto = otherCardAt(up, held);
        if (Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) < SHAKE) onTap(id);
        else if (onto || isThrown(down, up, tray)) {
          held.classList.add("dropped"); // The card stays there until the server answers.
          onDrop(id, onto);
        }
      }
      letGo();
    });
  });
}

/**
 * Chromium takes a fast drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
 * A touch that has hardly moved is left alone, because preventing its default may cancel its click.
 * @param {HTMLElement} tray
 */
function preventFlings(tray) {
  let start = { clientX: 0, clientY: 0 };
  tray.addEventListener("touchstart", ({ touches: [{ clientX, clientY }] }) => (start = { clientX, clientY }), { passive: true });
  tray.addEventListener(
    "touchmove",
    (event) => {
      const { clientX, clientY } = event.touches[0];
      const isDrag = Math.hypot(clientX - start.clientX, clientY - start.clientY) >= START;
      if (isDrag && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
}

/**
 * @param {PointerEvent} up
 * @param {HTMLElement} held
 */
function otherCardAt({ clientX, clientY }, held) {
  const under = document.elementsFromPoint(clientX, clientY).map((element) => element.closest(".held"));
  const other = under.find((element) => element && element.parentElement !== held.parentElement);
  return other?.getAttribute("data-id") ?? undefined;
}

/**
 * @param {PointerEvent} down
 * @param {PointerEvent} up
 * @param {HTMLElement} tray
 */
function isThrown(down, up, tray) {
  const [{ top }, felt] = [tray.getBoundingClientRect(), find("#felt").getBoundingClientRect()];
  const [rise, aside] = [down.clientY - up.clientY, Math.abs(up.clientX - down.clientX)];
  const isFlick = rise > aside && rise / (up.timeStamp - down.timeStamp) > FLICK;
  return isFlick || up.clientY < top - SHAKE || (up.clientX < felt.right && up.clientY < felt.bottom);
}
