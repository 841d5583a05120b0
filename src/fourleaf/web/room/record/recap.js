import { playedBoard } from "../../board/still.js";
import { boardPicture } from "../../frame/pictures.js";
import { pictureButton } from "../../frame/share-picture.js";
import { request } from "../../net/http.js";
import { h } from "../../ui/dom.js";
import { dayOf, t } from "../../ui/i18n.js";
import { complain } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {string} code @param {import("../../net/protocol.js").Legend} legend */
export async function openRecap(code, legend) {
  /** @type {import("../../net/protocol.js").Recap | undefined} */
  const recap = await request(`/api/rooms/${code}/legends/${legend.number}`).catch(complain);
  if (!recap) return;
  const boards = recap.boards.map((board) => {
    const title = `${t("guess.title", { name: board.writer })} · ${t("points", { count: board.points })}`;
    const head = h(
      "div",
      "recap-head",
      h("h3", {}, title),
      pictureButton(() => boardPicture(board)),
    );
    return h("section", "recap-board", head, playedBoard(board, true));
  });
  openSheet(`${t("recap.title")} · ${dayOf(legend.date)}`, ...boards).classList.add("wide");
}
