const SEND_EVERY_MS = 150;
const FADE_MS = 10_000;

/**
 * Shows who is holding or pointing at which card.
 * @param {import("../seats/device.js").Device} device
 * @param {import("../../board/table/piece.js").Piece[]} pieces
 * @returns {(card: number | null) => void} for this player's own pointer
 */
export function sharePointers(device, pieces) {
  /** @type {Map<number, {card: number | null, timer: number}>} */
  const pointers = new Map();

  device.onPoint = (seat, card) => {
    clearTimeout(pointers.get(seat)?.timer);
    const show = device.onPoint;
    const timer =
      card === null ? 0 : setTimeout(() => show === device.onPoint && show(seat, null), FADE_MS);
    pointers.set(seat, { card, timer });
    const { players } = device.view;
    pieces.forEach((piece, index) => {
      piece.showHands(players.filter((_, other) => pointers.get(other)?.card === index));
    });
  };

  /** @type {(number | null)[]} */
  let [wanted, sent] = [null, null];
  let resting = false;
  function send() {
    if (resting || wanted === sent || !device.view.can.includes("point")) return;
    device.active.point((sent = wanted));
    resting = true;
    setTimeout(() => ((resting = false), send()), SEND_EVERY_MS);
  }
  return (card) => ((wanted = card), send());
}
