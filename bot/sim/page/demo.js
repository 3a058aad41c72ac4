// Chooses whose phones are on the page.

import { Phone } from "./phone.js";

const main = document.querySelector("main");
const people = document.querySelector("#people");
const all = document.querySelector("#all");
const phones = new Map();
let names = [];
let current = 0;
let sideBySide = false;

function show() {
  all.setAttribute("aria-pressed", sideBySide);
  people.replaceChildren(...names.map(chip));
  names.forEach((name, number) => {
    const wanted = sideBySide || number === current;
    if (wanted && !phones.has(number)) phones.set(number, new Phone(number, name));
    if (wanted) main.append(phones.get(number).element);
    else {
      // A phone that is put away leaves nothing behind on the page.
      phones.get(number)?.close();
      phones.delete(number);
    }
  });
}

function chip(name, number) {
  const button = document.createElement("button");
  button.textContent = name;
  button.setAttribute("aria-pressed", !sideBySide && number === current);
  button.onclick = () => {
    [current, sideBySide] = [number, false];
    show();
  };
  return button;
}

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
document.querySelector("#add").onclick = () => {
  const name = prompt("The new person's name");
  if (name) load({ method: "POST", body: name });
};
load();
