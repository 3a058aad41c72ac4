// The bar, which chooses whose phones are on the page and holds the toggles.

import { badge, find, make } from "./dom.js";
import { Phone } from "./phone.js";
import { Shared } from "./shared.js";

const TOGGLES = /** @type {const} */ (["chatty", "admin"]);

const main = find("main");
const people = find("#people");
const all = find("#all");
const shared = new Shared(mark);
/** @type {Map<number, Phone>} */
const phones = new Map();
/** @type {string[]} */
let names = [];
let current = 0;
let sideBySide = false;

function show() {
  all.ariaPressed = String(sideBySide);
  people.replaceChildren(...names.map(chip));
  people.children[current].scrollIntoView({ block: "nearest", inline: "nearest" });
  names.forEach((name, number) => {
    if (sideBySide || number === current) {
      const phone = phones.get(number) ?? takeOut(name, number);
      phones.set(number, phone);
      // Moving a phone that is on the page already would reload its Mini App.
      if (!phone.element.isConnected) main.insertBefore(phone.element, main.children[number] ?? null);
    } else {
      // A phone that is put away leaves nothing behind on the page.
      phones.get(number)?.close();
      phones.delete(number);
    }
  });
  mark();
}

function mark() {
  for (const toggle of TOGGLES) find(`#${toggle}`).ariaPressed = String(shared.state[toggle]);
  shared.state.unread.slice(0, names.length).forEach((unread, number) => {
    phones.get(number)?.notify(unread);
    badge(people.children[number], unread.group || unread.private);
  });
}

/**
 * @param {string} name
 * @param {number} person
 */
function takeOut(name, person) {
  return new Phone(person, name, (chat) => shared.ask({ opened: { person, private: chat === "private" } }));
}

/**
 * @param {string} name
 * @param {number} number
 */
function chip(name, number) {
  const button = make("button", "", name);
  button.ariaPressed = String(!sideBySide && number === current);
  button.onclick = () => {
    [current, sideBySide] = [number, false];
    show();
  };
  return button;
}

/** @param {RequestInit} [request] */
async function load(request) {
  const reply = await fetch("/people", request);
  if (!reply.ok) return alert(await reply.text());
  names = await reply.json();
  if (request) current = names.length - 1;
  show();
}

all.onclick = () => {
  sideBySide = !sideBySide;
  show();
};
find("#add").onclick = () => {
  const name = prompt("The new person's name");
  if (name) load({ method: "POST", body: name });
};
for (const toggle of TOGGLES) {
  find(`#${toggle}`).onclick = () => shared.ask({ [toggle]: !shared.state[toggle] });
}
document.addEventListener("visibilitychange", mark);
load();
