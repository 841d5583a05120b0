import { stillClover } from "../board/still.js";
import { request } from "../net/http.js";
import { button, field, form, linkButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayOf, listOf, t } from "../ui/i18n.js";
import { knownRooms, preference, remember, rememberSeat } from "../ui/memory.js";
import { logo, showPage } from "../ui/page.js";
import { openSheet } from "../ui/sheet.js";
import { preferenceFields } from "./preferences.js";
import { enterRoom } from "./room.js";
import { sampleBoard } from "./sample.js";

export function showHome() {
  const name = nameInput(preference("name") ?? "");
  const create = async () => {
    await openRoom(name.value);
    remember("name", name.value.trim());
  };
  const { clues, lying } = sampleBoard();
  const rules = async () => (await import("./rules.js")).openRules();
  showPage(
    h(
      "main",
      "home-page",
      h("div", "brand", h("h1", {}, logo("big-logo"), "Fourleaf"), h("p", {}, t("home.tagline"))),
      h("div", "showpiece", stillClover(clues, lying)),
      h(
        "div",
        "stack",
        h("div", "panel", form(create, t("home.create"), field(t("your_name"), name))),
        h(
          "div",
          "tiles",
          linkButton(t("practice.title"), "/practice"),
          button(t("home.code"), askForCode),
          button(t("rules.title"), rules),
        ),
        roomList(),
        h("div", "row", ...preferenceFields()),
        h("p", "small", t("home.unofficial")),
      ),
    ),
  );
}

/** Goes to the new room without a page load, which a browser with no storage would not survive. @param {string} name */
async function openRoom(name) {
  const { room, token } = await request("/api/rooms", { body: { name } });
  rememberSeat(room, token);
  history.pushState(null, "", `/r/${room}`);
  addEventListener("popstate", () => location.reload());
  await enterRoom(room, false);
}

function askForCode() {
  const input = h("input", { autocapitalize: "characters", autocomplete: "off", autofocus: true });
  const go = async () => {
    const code = input.value.replace(/.*\/r\/|[/#?].*/g, "").replace(/[^a-z\d]/gi, "");
    const { room } = await request(`/api/rooms/${code || "-"}/watch`);
    location.assign(`/r/${room}`);
  };
  openSheet(t("home.code"), form(go, t("join.button"), field(t("invite.code"), input)));
}

function roomList() {
  const items = knownRooms().map(({ code, names, at }) => {
    const people = h("b", {}, listOf(names) || code);
    return h("li", {}, h("a", { href: `/r/${code}` }, people, h("span", "small", dayOf(at))));
  });
  const title = h("h2", {}, t("home.rooms"));
  return items.length > 0 && h("section", "panel", title, h("ul", "rooms", ...items));
}
