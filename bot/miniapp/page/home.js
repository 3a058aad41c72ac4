// Draws the home page, and switches between it and a table.
/** @import {Home, Key, Press} from "./types.js" */

import { addressOf } from "./connection.js";
import { button, fill, find, keyButton, lines, make } from "./dom.js";

const home = find("#home");
const notice = find("#home [role=alert]");

/** Loads the page afresh, so that nothing is left of the table that it showed. */
export function goHome() {
  const address = addressOf("home");
  address.searchParams.set("by", "tap");
  location.replace(address);
}

export function hideHome() {
  home.hidden = true;
  find("#door").hidden = false;
}

/**
 * @param {Home} view
 * @param {Press} press
 * @param {(table: string) => void} goTo
 */
export function showHome(view, press, goTo) {
  const { language, title, tables, no_tables: none, friends, alone_title: aloneTitle, alone, record } = view;
  document.documentElement.lang = language;
  [home.hidden, find("#door").hidden] = [false, true];
  // The tables come below the keys, so that a change to them moves no key under a finger.
  fill(find("#ways"), [friends, alone], () => [
    keyButton(friends, press),
    make("h2", "", aloneTitle),
    ...alone.map((key) => keyButton(key, press)),
  ]);
  fill(find("#tables"), [tables, title], () => [
    make("h2", "", title),
    ...(tables.length ? [] : lines([none])),
    ...tables.map(({ id, name, status, on_turn: onTurn }) =>
      button(onTurn ? "table waiting" : "table", () => goTo(id), make("b", "", name), make("span", "", status)),
    ),
  ]);
  fill(find("#record"), record, () => [make("h2", "", record[0]), ...lines(record.slice(1))]);
}

/** @param {string} text why no table can be opened, or nothing */
export function tellAtHome(text) {
  notice.textContent = text;
}

/**
 * @param {{yes: Key, no: string}} question
 * @param {Press} press
 */
export function askAtHome({ yes, no }, press) {
  const answers = make("div", "row", button("key", () => tellAtHome(""), no), keyButton(yes, press));
  notice.replaceChildren(yes.ask ?? "", answers);
  notice.scrollIntoView({ block: "nearest" });
}

export function isAtHome() {
  return !home.hidden;
}
