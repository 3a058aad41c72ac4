// Draws the player's own cards: those in the hand, and those on the table whenever they can be used.

/** @import {Spot} from "./air.js" */
/** @import {Choice} from "./choice.js" */
/** @import {Layout, Reference} from "./types.js" */
import { isStill, spotOf } from "./air.js";
import { card } from "./cards.js";
import { FACE_UP, idsOf, nameOf, tapOf } from "./copies.js";
import { button, find, make } from "./dom.js";
import { fan } from "./fan.js";

const [tray, holder, table] = [find("#tray"), find("#hand"), find("#laid")];
/** @type {Map<string, HTMLElement>} */
const buttons = new Map();
/** @type {Map<string, Spot>} */
const lastSpots = new Map();
let space = { width: 0, height: 0 };

new ResizeObserver(([{ contentRect }]) => {
  space = contentRect;
  arrange();
}).observe(tray);

/**
 * @param {Layout | undefined} layout
 * @param {number | null} seat
 * @param {Choice} choice
 * @param {Reference} reference
 * @param {(id: string) => boolean} isAwaited
 * @param {(id: string) => void} onTap
 */
export function drawHand(layout, seat, choice, { names, words }, isAwaited, onTap) {
  const hand = idsOf(layout?.hand ?? []);
  const { face_up = [], face_down = [] } = (seat !== null && layout?.holdings[seat]) || {};
  const isNeeded = !hand.length || choice.moves.some((move) => move.taps[0].startsWith(FACE_UP));
  const up = isNeeded ? idsOf(face_up.map((name) => (hand.length ? FACE_UP + name : name))) : [];
  const down = isNeeded ? face_down : [];
  const held = [...hand, ...up, ...down];
  removeButtons([...buttons.keys()].filter((id) => !held.includes(id)));
  for (const id of held) {
    const name = nameOf(id);
    const element = buttons.get(id) ?? button("held", () => onTap(element.dataset.id ?? ""), card(name));
    const picked = choice.picked.includes(id);
    const usable = choice.accepts(id);
    buttons.set(id, element);
    element.dataset.id = id;
    element.dataset.card = name;
    element.setAttribute("aria-label", names[name] ?? `${words.faceDown} ${Number(name.slice(1)) + 1}`);
    element.setAttribute("aria-pressed", String(picked));
    element.classList.toggle("raised", usable && (layout?.raised !== false || choice.picked.length > 0));
    element.classList.toggle("dim", !picked && !usable && !choice.sent && choice.moves.length > 0);
    element.classList.toggle("awaited", hand.includes(id) && isAwaited(id));
    element.classList.toggle("under", down.includes(id) && up.length > 0);
    if (!picked || !choice.sent) element.classList.remove("dropped");
  }
  holder.setAttribute("aria-label", words.yourCards);
  find("#own-laid").hidden = isNeeded;
  const columns = [...down.map((name) => Number(name.slice(1))), ...up.keys()];
  place(table, [...down, ...up]).forEach((element, at) => (element.style.gridColumn = String(columns[at] + 1)));
  place(holder, hand).forEach((element) => (element.style.gridColumn = ""));
  arrange();
}

/**
 * Returns where a played card lies, or lay when it left. Of two equal cards, the picked one counts as the first.
 * @param {string} id among the cards that were played
 */
export function lastSpotOf(id) {
  const name = nameOf(id);
  const copies = [...buttons.values()].filter((element) => element.dataset.card === name);
  copies.sort((a, b) => Number(isPicked(b)) - Number(isPicked(a)));
  const element = copies[id === name ? 0 : 1];
  return element ? spotOf(element) : lastSpots.get(name);
}

/** @param {string} id */
export function shake(id) {
  if (isStill()) return;
  const transform = [0, -5, 5, -3, 0].map((pixels) => `translateX(${pixels}px)`);
  buttons.get(id)?.firstElementChild?.animate({ transform }, 260);
}

/** @param {HTMLElement} element */
function isPicked(element) {
  return element.getAttribute("aria-pressed") === "true";
}

/** @param {string[]} ids */
function removeButtons(ids) {
  const leaving = ids.flatMap((id) => {
    const element = buttons.get(id);
    const first = buttons.get(tapOf(id));
    buttons.delete(id);
    if (!element || !first || !isPicked(first) || isPicked(element)) return element ?? [];
    // The first of two equal cards was played, so the second stays and takes over its id.
    buttons.set(tapOf(id), element);
    return first;
  });
  for (const element of leaving) lastSpots.set(element.dataset.card ?? "", spotOf(element));
  for (const element of leaving) element.remove();
}

/**
 * @param {HTMLElement} parent
 * @param {string[]} ids
 */
function place(parent, ids) {
  return ids.map((id, at) => {
    const element = buttons.get(id) ?? make("span", "");
    // Moving an element that is in place already would lose its focus and its transition.
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
    return element;
  });
}

function arrange() {
  const cards = [...holder.querySelectorAll("button")];
  const share = !table.children.length ? 0 : cards.length ? 0.45 : 1;
  const { width, rows, places } = fan(cards.length, space.width, space.height * (1 - share));
  table.style.setProperty("--card", `${Math.floor(Math.min((space.height * share - 6) / 1.4, space.width / 4, 88))}px`);
  table.classList.toggle("alone", !cards.length);
  holder.style.setProperty("--card", `${width}px`);
  holder.classList.toggle("rows", rows > 1);
  cards.forEach((element, at) => element.style.setProperty("--place", places[at]));
}
