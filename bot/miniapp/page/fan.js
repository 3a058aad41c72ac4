// Fits a hand of any size into a given space, in one fan or in rows.

const MOST_ROWS = 6;
const WIDEST = 104;
// A strip of this many pixels is enough for a finger. Among layouts that give it, the one with fewest rows wins.
const TOUCH = 28;
// The parts of a card's width that its corner takes, across and down.
const [CORNER_ACROSS, CORNER_DOWN] = [0.38, 0.62];

/**
 * @param {number} count
 * @param {number} across the space, in pixels
 * @param {number} down
 * @returns {{width: number, rows: number, places: string[]}} each place as a transform from the middle of the bottom edge
 */
export function fan(count, across, down) {
  const options = Array.from({ length: Math.min(count, MOST_ROWS) || 1 }, (_, at) => inRows(count, at + 1, across, down));
  const [{ rows, inRow, width, step, rowStep, room, sag }] = options.sort((a, b) => b.reach - a.reach || a.rows - b.rows);
  const places = Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / inRow);
    const offset = (at % inRow) - (Math.min(inRow, count - row * inRow) - 1) / 2;
    const bend = rows > 1 ? 0 : (offset * step) / (room / 2);
    const [x, y] = [offset * step - width / 2, (row + 1 - rows) * rowStep - sag + bend * bend * 8];
    return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${(bend * 7).toFixed(1)}deg)`;
  });
  return { width, rows, places };
}

/**
 * @param {number} count
 * @param {number} rows
 * @param {number} across
 * @param {number} down
 */
function inRows(count, rows, across, down) {
  const inRow = Math.ceil(count / rows);
  const [room, lift, sag] = rows > 1 ? [across - 12, 7, 0] : [across - 26, 14, count > 3 ? 12 : 4];
  const height = down - lift - sag;
  const limits = [height / (1.4 + CORNER_DOWN * (rows - 1)), room / (1 + CORNER_ACROSS * (inRow - 1)), room / 4, WIDEST];
  const width = Math.max(Math.floor(Math.min(...limits)), 1);
  const step = Math.min((room - width) / Math.max(inRow - 1, 1), width * 0.8);
  const rowStep = rows > 1 ? Math.min((height - 1.4 * width) / (rows - 1), width * 0.8) : 0;
  return { rows, inRow, width, step, rowStep, room, sag, reach: Math.min(step, rowStep || TOUCH, TOUCH) };
}
