// Shows toasts, the offline warning, and the "door": a screen that replaces the table while connecting or refused.

/** @import {News} from "./types.js" */
import { card, withCards } from "./cards.js";
import { button, fill, find, make } from "./dom.js";
import { goHome, isAtHome, tellAtHome } from "./home.js";
import { leaveFor } from "./telegram.js";

const [main, door, toast, offline] = [find("main"), find("#door"), find("#toast"), find("#offline")];
let timer = 0;

find("#door .fan").append(...["8C", "8D", "8S", "8H"].map(card));

/** @param {string} text an empty one hides the toast */
export function tell(text) {
  toast.replaceChildren(make("span", "", ...withCards(text)));
  toast.hidden = !text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => (toast.hidden = true), 1400 + 40 * text.length);
}

/** @param {string} [text] in the reader's language, once the server has said which that is */
export function showOffline(text = door.dataset.reconnecting ?? "") {
  main.classList.add("offline");
  if (!main.hidden) Object.assign(offline, { textContent: text, hidden: false });
  else if (isAtHome()) tellAtHome(text);
  else find("#door p").textContent ||= text; // A refusal that is already there says more.
}

export function showTable() {
  main.hidden = false;
  door.hidden = true;
}

export function showOnline() {
  if (!main.classList.contains("offline")) return;
  main.classList.remove("offline");
  offline.hidden = true;
  find("#door p").textContent = "";
  tellAtHome("");
}

/** @param {NonNullable<News["refusal"]>} refusal */
export function showDoor({ text, link, home }) {
  [main.hidden, find("#home").hidden, offline.hidden, door.hidden] = [true, true, true, false];
  find("#door p").textContent = text;
  fill(find("#way-on"), [link, home], () => [
    ...(link ? [button("key success", () => leaveFor(link.url), link.label)] : []),
    ...(home ? [button("key success", goHome, home)] : []),
  ]);
}
