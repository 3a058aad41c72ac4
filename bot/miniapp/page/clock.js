// Counts down the turn, or the wait for the deal, between the server's messages.

/** @import {Clock} from "./types.js" */
import { fill, find } from "./dom.js";

const URGENT = 10;

/** @type {Clock | undefined} */
let clock;
/** @type {{at: number, text: string} | undefined} */
let deal;
let ahead = 0; // The server's clock is this many seconds ahead of ours.

/** @param {number} now */
export function synchronise(now) {
  ahead = now - Date.now() / 1000;
}

/**
 * @param {Clock | undefined} current
 * @param {string} label
 */
export function setClock(current, label) {
  clock = current;
  find("#clock").title = label;
  tick();
}

/**
 * @param {number | undefined} at when the cards are dealt, by the server's clock
 * @param {string} text with "{time}" in it
 */
export function countDownTo(at, text) {
  deal = at ? { at, text } : undefined;
  countDown();
}

function countDown() {
  if (!deal) return;
  const left = Math.max(Math.ceil(deal.at - serverTime()), 0);
  const text = deal.text.replace("{time}", asDigits(left));
  fill(find(".countdown"), text, () => [text]);
}

function serverTime() {
  return Date.now() / 1000 + ahead;
}

/** @param {number} seconds */
function asDigits(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

function tick() {
  const element = find("#clock");
  const running = clock?.since ? Math.max(serverTime() - clock.since, 0) : 0;
  const left = clock ? Math.max(Math.ceil(clock.left - running), 0) : 0;
  element.hidden = !clock;
  const text = asDigits(left);
  fill(element, text, () => [text]);
  element.classList.toggle("urgent", left <= URGENT);
  // The variable is set on each ring, since on an ancestor it would restyle every card.
  for (const ring of document.querySelectorAll("[aria-current] .ring")) {
    if (ring instanceof HTMLElement) ring.style.setProperty("--left", String(clock ? left / clock.limit : 1));
  }
}

setInterval(() => clock && tick(), 500);
setInterval(countDown, 250);
