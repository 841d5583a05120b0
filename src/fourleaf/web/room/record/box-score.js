import { field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t, today } from "../../ui/i18n.js";
import { Refusal } from "../../ui/refusal.js";
import { formSheet } from "../../ui/sheet.js";

/** @param {import("../seats/device.js").Device} device */
export function askForBoxScore(device) {
  const names = device.view.players.map((player) => player.name).join("\n");
  const players = h("textarea", { rows: 4, required: true }, names);
  const date = h("input", { type: "date", value: today(), max: today(), required: true });
  const decoys = h("input", { type: "number", value: 1, min: 1, max: 6, required: true });
  const total = h("input", { type: "number", min: 0, max: 36, required: true });

  async function add() {
    const people = players.value.split("\n").filter((name) => name.trim());
    if (people.length < 2 || people.length > 6) throw new Refusal({ error: "player_count" });
    const score = { date: date.value, decoys: decoys.valueAsNumber, total: total.valueAsNumber };
    const { record_rev } = device.view;
    await device.send({ type: "add_score", players: people, record_rev, ...score });
  }
  const numbers = h(
    "div",
    "row",
    field(t("settings.decoys"), decoys),
    field(t("box.total"), total),
  );
  const fields = [field(t("box.players"), players), field(t("box.date"), date), numbers];
  formSheet(t("box.title"), t("lobby.add"), add, ...fields);
}
