// Which of this browser's people is playing. With only one, nothing is asked.

import { choose, chosen, factsOf, me, myName, people, personCalled } from "../memory/people.js";
import { button, field, form, iconButton, nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { arriveAt, centred, showPage } from "../ui/page.js";
import { Refusal } from "../ui/refusal.js";
import { openSheet } from "../ui/sheet.js";

/** Asks once for each visit, if there are several. @returns {Promise<void>} */
export function askWhoIsPlaying() {
  if (chosen() || people().length < 2) return Promise.resolve();
  return new Promise((resolve) => {
    const asking = h("div", "panel stack", ...choices(people(), resolve));
    const main = centred(h("h1", {}, t("who.title")), asking);
    showPage(main);
    arriveAt(main);
  });
}

/** "Not Mum?", once this browser knows anything of anybody. */
function question() {
  const name = myName();
  return name ? t("who.not", { name }) : factsOf("daily ").length > 0 && t("who.not_you");
}

export function notMe() {
  const label = question();
  return label ? button(label, offerOthers, "quiet not-me") : null;
}

/** The same, for a top bar. */
export function notMeIcon() {
  const label = question();
  return label ? iconButton("person", label, offerOthers) : null;
}

function offerOthers() {
  const others = people().filter(({ id }) => id !== me());
  openSheet(t("who.title"), ...choices(others, () => location.reload()));
}

/** @param {{id: string, name: string}[]} known @param {() => void} onChosen */
function choices(known, onChosen) {
  const take = (/** @type {string} */ id) => (choose(id), onChosen());
  const input = nameInput();
  const somebodyNew = async () => {
    if (!input.value.trim()) throw new Refusal({ error: "name_empty" });
    take(personCalled(input.value.trim()));
  };
  const asking = form(somebodyNew, t("who.go"), field(t("who.new"), input));
  if (known.length) asking.querySelector("button")?.classList.remove("primary");
  const named = known.map(({ id, name }) =>
    button(t("join.i_am", { name: name || t("home.guest") }), () => take(id), "primary"),
  );
  return [...named, asking];
}
