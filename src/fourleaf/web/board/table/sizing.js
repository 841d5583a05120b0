// How large the cards can be, and how the spares must lie, for all of them to fit the stage.

/** The side, in px, of the smallest card that holds four legible words round its turn control. */
const SMALLEST_CARD = 78;
const CLOVER = 2.86; // its side, in cards
const GAP = 6;
const FEWEST_COLUMNS = 3;

/**
 * @typedef {object} Stage
 * @property {number} width
 * @property {number} height
 * @property {boolean} beside whether the spares lie beside the clover, or below it
 * @property {number} keptPx height beside the clover that is not for the spares
 * @property {number} keptCards more of that, which grows with the cards
 * @property {number} reach width, in cards, by which the clues at the sides reach beyond the clover
 * @typedef {{card: number, columns: number, rows: number}} Grid
 */

/**
 * Calls back whenever the stage changes size, and before it is first painted.
 * @param {HTMLElement} element @param {(stage: Stage) => void} onSize
 */
export function watchStage(element, onSize) {
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!width) return;
    // The styles choose the stage's shape, and say what else needs room on it.
    const style = getComputedStyle(element);
    const names = ["--beside", "--kept-px", "--kept-cards", "--reach"];
    const [beside, keptPx, keptCards, reach] = names.map((name) =>
      Number(style.getPropertyValue(name)),
    );
    onSize({ width, height, beside: beside > 0, keptPx, keptCards, reach });
  }).observe(element);
}

/**
 * The grid that shows `count` spares largest. If none shows them all legibly, the one that shows most.
 * @param {Stage} stage @param {number} count @returns {Grid}
 */
export function gridFor(stage, count) {
  const grids = [];
  for (let columns = FEWEST_COLUMNS; columns <= count; columns++) {
    for (let rows = 1; rows <= Math.ceil(count / columns); rows++) {
      grids.push({ card: Math.floor(cardFor(stage, columns, rows)), columns, rows });
    }
  }
  const shown = (/** @type {Grid} */ grid) => Math.min(count, grid.columns * grid.rows);
  const [best] = grids
    .filter((grid) => grid.card >= SMALLEST_CARD)
    .sort((a, b) => shown(b) - shown(a) || b.card - a.card);
  // A page that is zoomed in has fewer pixels, each larger.
  const card = Math.min(SMALLEST_CARD, Math.floor((stage.width - 4 * GAP) / FEWEST_COLUMNS));
  return best ?? { card, columns: FEWEST_COLUMNS, rows: 1 };
}

/** @param {Stage} stage @param {number} columns @param {number} rows */
function cardFor({ width, height, beside, keptPx, keptCards, reach }, columns, rows) {
  const [across, down] = [width - GAP * (columns + 1), height - GAP * (rows + 1)];
  if (!beside) return Math.min(across / columns, down / (CLOVER + rows));
  return Math.min(
    (across - 6 * GAP) / (CLOVER + columns),
    across / (CLOVER + reach + columns),
    (down - keptPx) / (rows + keptCards),
    (height - 3 * GAP) / CLOVER,
  );
}
