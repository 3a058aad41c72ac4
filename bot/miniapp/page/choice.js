// Tracks the cards picked for a move. The server lists every legal move as the cards to tap, so no rule is needed.

/** @import {Move, View} from "./types.js" */
import { idsOf, tapOf, without } from "./copies.js";

export class Choice {
  /** @type {string[]} The ids of the cards, in the order they were picked. */
  picked = [];
  /** @type {Move[]} */
  moves = [];
  basis = "";
  sent = false;

  /** @param {View} view */
  follow({ layout, turn }) {
    const basis = `${turn} ${layout?.chosen ?? []}`;
    this.moves = layout?.moves ?? [];
    if (basis !== this.basis) {
      this.basis = basis;
      this.picked = idsOf(layout?.chosen ?? []);
      this.sent = false;
    }
    if (!this.after(this.picked).length) this.clear();
  }

  clear() {
    this.picked = [];
    this.sent = false;
  }

  /** Whether cards are picked, and the player has yet to say what to do with them. */
  get isOpen() {
    return this.picked.length > 0 && !this.sent;
  }

  /**
   * Returns the moves that are still possible once these cards are picked.
   * @param {string[]} ids
   */
  after(ids) {
    const taps = ids.map(tapOf);
    return this.moves.filter((move) => leadsTo(taps, move.taps));
  }

  /**
   * Whether the card can be tapped next.
   * @param {string} id
   */
  accepts(id) {
    return !this.picked.includes(id) && this.after([...this.picked, id]).length > 0;
  }

  /** The moves that need no more cards. */
  get finished() {
    return this.after(this.picked).filter((move) => move.taps.length === this.picked.length);
  }

  /**
   * Adds the card, takes it back, or starts again from it.
   * @param {string} id
   * @returns {Move | boolean} the move if nothing is left to choose, or else whether the tap did anything
   */
  tap(id) {
    if (this.picked.includes(id)) {
      const rest = this.picked.filter((each) => each !== id);
      this.picked = this.after(rest).length ? rest : [];
      return true;
    }
    const continues = this.accepts(id);
    const ids = continues ? [...this.picked, id] : [id];
    const left = this.after(ids);
    if (!left.length) return false;
    this.picked = ids;
    return (continues && left.length === 1 && left[0].taps.length === ids.length && left[0]) || true;
  }

  /**
   * Works like `tap`, but plays the picked cards without waiting for more.
   * @param {string} id
   * @param {string} [onto] another card that it was dropped on
   * @returns {Move | boolean}
   */
  drop(id, onto) {
    const ids = onto ? [id, onto] : this.picked.includes(id) ? this.picked : [...(this.accepts(id) ? this.picked : []), id];
    if (!this.after(ids).length) return false;
    this.picked = ids;
    return (this.finished.length === 1 && this.finished[0]) || true;
  }
}

/**
 * Whether the taps are the beginning of a move, or all of it.
 * The cards between a move's first and last may be tapped in any order.
 * @param {string[]} taps
 * @param {string[]} move
 */
function leadsTo(taps, move) {
  if (!taps.length) return true;
  if (taps[0] !== move[0]) return false;
  const last = move.length - 1;
  const beforeLast = taps.length === move.length && taps[last] === move[last] ? taps.slice(0, last) : taps;
  return !without(beforeLast, move.slice(0, last)).length;
}
