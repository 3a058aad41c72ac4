// Holds the game's log. It is fetched on request, and when a game ends, before the next one replaces it.

/** @import {News, View} from "./types.js" */

export class Log {
  /** @type {string[] | undefined} */
  lines;
  /** @type {View | undefined} */
  view;

  /** @param {() => void} ask */
  constructor(ask) {
    this.ask = ask;
  }

  open() {
    if (this.view?.phase !== "playing" && !this.view?.interval) return;
    this.lines = undefined;
    this.ask();
  }

  /**
   * @param {News} news
   * @param {View} view as the page has it
   * @param {boolean} isOpen
   */
  follow({ log, replay, reference }, view, isOpen) {
    const before = this.view;
    this.view = view;
    if (view.outdated) {
      this.lines ??= view.story;
      return;
    }
    if (before?.game !== view.game) this.lines = undefined;
    if (log) this.lines = log;
    else if (replay) this.lines?.push(...replay.happenings.flatMap(({ line }) => line ?? []));
    // The reference comes with each new connection, and with the end of a game.
    if ((reference && (isOpen || view.phase === "over")) || (isOpen && replay?.partial)) this.ask();
  }
}
