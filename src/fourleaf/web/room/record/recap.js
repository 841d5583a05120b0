import { playedBoard } from "../../board/still.js";
import { boardPicture } from "../../frame/pictures.js";
import { pictureButton } from "../../frame/share-picture.js";
import { request } from "../../net/http.js";
import { h } from "../../ui/dom.js";
import { dayOf, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { askingButton, openSheet } from "../../ui/sheet.js";

/** @param {import("../seats/device.js").Device} device @param {import("../../net/protocol.js").Legend} legend */
export async function openRecap(device, { number, date }) {
  const asking = { ...device.asking, number };
  const recap = await request("GET /api/rooms/{room}/legends/{number}", asking).catch(complain);
  if (!recap) return;
  const boards = recap.boards.map((board) => {
    const title = `${t("guess.title", { name: board.writer })} · ${t("points", { count: board.points }).replace(" ", "\u00a0")}`;
    const share = pictureButton(() => boardPicture(board));
    const head = h("div", "recap-head line", h("h3", {}, title), share);
    return h("section", "recap-board", head, playedBoard(board));
  });

  const remove = () => device.send({ type: "remove_game", number }).then(() => sheet.close());
  const manner = { yes: t("seat.remove"), kind: "quiet" };
  const removal =
    device.can("remove_game") &&
    askingButton(t("record.remove"), t("box.remove_text"), remove, manner);
  /** @type {HTMLDialogElement} */
  const sheet = openSheet(`${t("recap.title")} · ${dayOf(date)}`, ...boards, removal);
  sheet.classList.add("wide");
}
