/** @import {React} from "../net/protocol.js" */
import { button, iconButton } from "../ui/controls.js";
import { h, redraw, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce, complain, toast } from "../ui/notices.js";
import { openSheet } from "../ui/sheet.js";

/** @type {React["emoji"][]} */
const REACTIONS = ["👍", "👎", "🤔", "😂", "🎉", "🍀"];

/** The chat sits in `dock` on a wide screen, and in a sheet on a narrow one. @param {import("./seats/device.js").Device} device */
export function chatPanel(device) {
  const lines = h("ol", { class: "lines", tabindex: 0, "aria-label": t("chat") });
  const input = h("input", {
    maxlength: 300,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: t("chat.message"),
    "aria-label": t("chat.message"),
  });
  const reactions = REACTIONS.map((emoji) =>
    button(emoji, () => device.act({ type: "react", emoji }), "reaction"),
  );
  const composer = h(
    "form",
    { class: "stack tight", onsubmit: say },
    h("div", "reactions", ...reactions),
    h("div", "composer", input, h("button", "button slim", t("chat.send"))),
  );
  const silence = h("p", "small");
  const element = h("div", "chat", lines, composer, silence);
  const dock = h("div", "chat-dock", element);
  const opener = iconButton("chat", t("chat"), () => {
    const sheet = openSheet(t("chat"), element);
    sheet.classList.add("stays");
    sheet.addEventListener("close", () => dock.append(element));
    opener.classList.remove("unread");
    lines.scrollTop = lines.scrollHeight;
  });
  opener.classList.add("chat-opener");
  /** @type {number | undefined} */
  let heard;

  /** @param {Event} event */
  function say(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    device.send({ type: "chat", text }).catch((error) => {
      input.value ||= text;
      complain(error);
    });
  }

  /** @param {import("../net/protocol.js").View} view */
  function update({ chat, can, phase, you, players, table }) {
    const last = chat.at(-1)?.number ?? 0;
    redraw(lines, last, () =>
      chat.map(({ name, text, reaction }) =>
        h("li", reaction ? "reacted" : "", h("b", {}, name), " ", text),
      ),
    );
    for (const line of chat.filter(({ number }) => number > (heard ?? last))) {
      if (line.player === players[you ?? -1]?.id) continue;
      const unseen = element.offsetParent === null;
      (unseen ? toast : announce)(`${line.name}: ${line.text}`);
      if (unseen) opener.classList.add("unread");
    }
    if (heard !== last) lines.scrollTop = lines.scrollHeight;
    heard = last;
    composer.hidden = !can.includes("chat");
    const silent = you === table?.spectator ? "error.spectator_silent" : "chat.after_this_board";
    const why = phase === "writing" ? "error.quiet_while_writing" : silent;
    setText(silence, composer.hidden && you !== null ? t(why) : "");
  }

  return { dock, opener, update };
}
