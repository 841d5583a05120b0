// Whose seat a pin's page is for.

/** @import {Listing, PinSeat} from "./pins.js" */
import { topBar } from "../../frame/top-bar.js";
import { button, linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { forgetSeat, tokensFor } from "../../ui/memory.js";
import { arriveAt, showPage } from "../../ui/page.js";
import { refusedWith } from "../../ui/refusal.js";
import { listPins } from "./pins.js";

/** This browser's seats in a room, less those that have been taken away. @param {string} room @param {number} limit of pins */
export async function seatsIn(room, limit) {
  const tokens = tokensFor(room);
  /** @type {Map<number, {seat: PinSeat, listing: Listing}>} two tokens can open one seat */
  const found = new Map();
  for (const token of tokens) {
    try {
      const listing = await listPins(room, token, limit);
      const { you, name } = listing;
      found.set(you, { seat: { room, token, you, name, shared: tokens.length > 1 }, listing });
    } catch (error) {
      if (!refusedWith(error, "bad_token")) throw error;
    }
  }
  return [...found.values()];
}

/**
 * A shared device asks at every visit, so that Back never shows one player's answer to the next.
 * @param {string} room @returns {Promise<{seat: PinSeat, listing: Listing} | null>} null if it has no seat
 */
export async function findHolder(room) {
  const all = await seatsIn(room, 0);
  if (!all.length) for (const token of tokensFor(room)) forgetSeat(room, token);
  if (all.length < 2) return all[0] ?? null;
  const meant = all.filter(
    ({ seat }) => `${seat.you}` === new URLSearchParams(location.search).get("as"),
  );
  return new Promise((resolve) => {
    const choices = (meant.length ? meant : all).map((one) =>
      button(t("join.i_am", { name: one.seat.name }), () => resolve(one), "primary"),
    );
    const title = meant.length ? t("cover.title", { name: meant[0].seat.name }) : t("pins.who");
    const main = h(
      "main",
      "column middle",
      h("h1", {}, title),
      h("p", {}, t("cover.text")),
      ...choices,
      linkButton(t("pins.back"), `/r/${room}`, "quiet"),
    );
    showPage(topBar(h("p", "title", t("pins.title"))), main);
    arriveAt(main);
  });
}
