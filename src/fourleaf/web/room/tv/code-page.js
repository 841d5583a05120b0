import { goTo } from "../../ui/addresses.js";
import { field, form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { centred, showPage } from "../../ui/page.js";
import { codeInput, findRoom } from "../seats/typed-code.js";

/** Turns any screen into a room's TV, with nothing but a remote's digits. */
export function showCodePage() {
  const input = codeInput({ inputmode: "numeric" });
  const go = async () => goTo(`/r/${await findRoom(input.value)}/screen`);
  const asking = form(go, t("tv.show"), field(t("invite.code"), input));
  // A remote's OK button is hard to find from an on-screen keyboard.
  input.addEventListener("input", () => {
    if (/^\p{Nd}{8}$/u.test(input.value.replace(/[ -]/g, "")))
      asking.querySelector("button")?.click();
  });
  const main = centred(h("h1", {}, t("tv.title")), h("p", {}, t("tv.where")), asking);
  main.classList.add("tv-page");
  showPage(main);
  input.focus();
}
