// With two decks a player can hold two equal cards. Each of the player's own cards therefore has an id.
// It is the card's name in the server's moves, such as "9H", and "9H/2" for the second copy.

/** Marks a face-up card while its owner has cards in hand, as `FACE_UP` does on the server. */
export const FACE_UP = "^";

/** @param {string[]} names */
export function idsOf(names) {
  return names.map((name, at) => (names.indexOf(name) < at ? `${name}/2` : name));
}

/**
 * Returns the card as the server's moves name it.
 * @param {string} id
 */
export function tapOf(id) {
  return id.split("/")[0];
}

/**
 * Returns the card's rank and suit.
 * @param {string} id
 */
export function nameOf(id) {
  return tapOf(id).replace(FACE_UP, "");
}

/**
 * Returns the cards that remain when one copy is taken away for each card in `gone`.
 * @param {string[]} names
 * @param {string[]} gone
 */
export function without(names, gone) {
  const goneIds = idsOf(gone);
  return idsOf(names).filter((id) => !goneIds.includes(id)).map(tapOf);
}
