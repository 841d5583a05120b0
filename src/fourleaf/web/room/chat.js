/** @import {React} from "../net/protocol.js" */
import { isCrowd, viewer } from "../net/view.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, redraw, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce, complain } from "../ui/notices.js";
import { openSheet } from "../ui/sheet.js";
import { isolated } from "../ui/words.js";

/** @type {React["emoji"][]} */
const REACTIONS = ["👍", "👎", "🤔", "😂", "🎉", "🍀"];

const LATEST_MS = 7000;

/** The chat sits in `dock` on a wide screen, and in a sheet on a narrow one. @param {import("./seats/device.js").Device} device */
export function chatPanel(device) {
  const lines = h("ol", { class: "lines", tabindex: 0, "aria-label": t("chat") });
  const input = h("input", {
    maxlength: 300,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: t("chat.message"),
    "aria-label": t("chat.message"),
  });
  const reactions = REACTIONS.map((emoji) =>
    button(emoji, () => device.act({ type: "react", emoji, after: heard }), "reaction"),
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
    sheet.classList.add("stays", "see-through");
    sheet.addEventListener("close", () => dock.append(element));
    opener.classList.remove("unread");
    lines.scrollTop = lines.scrollHeight;
  });
  opener.classList.add("chat-opener");
  // Over the title, so that it covers no card, and leaves the button beside it free for an answer.
  const latest = h("p", { class: "latest-line", "aria-hidden": "true" });
  opener.addEventListener("click", () => fill(latest));
  let fading = 0;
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
  function update(view) {
    const { chat, can, phase, you, table, settings } = view;
    const last = chat.at(-1)?.number ?? 0;
    redraw(lines, last, () =>
      chat.map((line) => h("li", line.reaction ? "reacted" : "", ...spoken(line))),
    );
    for (const line of chat.filter(({ number }) => number > (heard ?? last))) {
      if (line.player === viewer(view)?.id) continue;
      announce(`${isolated(line.name)}: ${isolated(line.text)}`);
      if (element.offsetParent) continue; // the chat is in sight
      opener.classList.add("unread");
      fill(latest, ...spoken(line));
      clearTimeout(fading);
      fading = setTimeout(() => fill(latest), LATEST_MS + 60 * line.text.length);
    }
    if (heard !== last) lines.scrollTop = lines.scrollHeight;
    heard = last;
    composer.hidden = !can.includes("chat");
    const silent = you === table?.spectator ? "error.spectator_silent" : "chat.after_this_board";
    opener.hidden = dock.hidden = isCrowd(view) && !settings.crowd_chat;
    const why = phase === "writing" ? "error.quiet_while_writing" : silent;
    setText(silence, composer.hidden && you !== null ? t(why) : "");
  }

  return { dock, opener: h("div", "chat-corner", latest, opener), update };
}

/** @param {{name: string, text: string}} line */
function spoken({ name, text }) {
  return [h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, text)];
}
