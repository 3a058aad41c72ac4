// The buttons that send a reaction.

/** @import {Reference, View} from "./types.js" */
import { button, fill, find } from "./dom.js";
import { haptic } from "./telegram.js";

// This limit is a little stricter than the server's, which silently drops extra reactions.
const BURST = 3;
const GAP = 2100;
const bar = find("#reactions");
let fullAt = 0;

/**
 * @param {View} view
 * @param {Reference} reference
 * @param {(sign: string) => void} send
 */
export function drawReactions({ seat, players }, { reactions }, send) {
  bar.hidden = seat === null || players.filter((player) => !player.computer).length < 2;
  fill(bar, reactions, () =>
    Object.entries(reactions).map(([sign, name]) => {
      const element = button("", () => spend() && send(sign), sign);
      element.setAttribute("aria-label", name);
      return element;
    }),
  );
}

function spend() {
  if (bar.classList.contains("spent")) return false;
  const now = performance.now();
  fullAt = Math.max(fullAt, now) + GAP;
  const wait = fullAt - now - (BURST - 1) * GAP;
  if (wait > 1) {
    bar.classList.add("spent");
    setTimeout(() => bar.classList.remove("spent"), wait);
  }
  haptic("select");
  return true;
}
