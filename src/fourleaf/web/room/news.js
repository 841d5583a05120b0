import { t } from "../ui/i18n.js";
import { preference, recall, remember, rememberRoom } from "../ui/memory.js";
import { announce, toast } from "../ui/notices.js";

/** Tells of people who come and go, and of agreements. @param {import("./seats/device.js").Device} device */
export function watchNews(device) {
  /** @type {import("../net/protocol.js").View | undefined} */
  let before;
  device.listeners.add((view) => {
    const names = view.players.map((player) => player.name);
    if (view.you !== null && `${names}` !== `${before?.players.map((player) => player.name)}`) {
      rememberRoom(device.code, { names });
    }
    const { title } = view.settings;
    if (view.you !== null && title !== before?.settings.title) rememberRoom(device.code, { title });
    if (
      view.you !== null &&
      !device.shared &&
      !preference("name") &&
      recall("solo") !== device.code
    ) {
      remember("name", view.players[view.you].name);
    }
    if (!before) return void (before = view);
    const tell = view.table ? toast : announce;
    for (const [seat, { id, name, here, status, nudged }] of view.players.entries()) {
      const was = before.players.find((player) => player.id === id);
      if (seat === view.you) continue;
      if (!was) tell(t("news.joined", { name }));
      else if (status === "gone" && was.status !== "gone") tell(t("news.left", { name }));
      else if (here !== was.here)
        tell(
          here
            ? t("news.back", { name })
            : t(nudged ? "stall.silent" : "news.away", { name, names: name }),
        );
      else if (status === "playing" && was.status === "writing")
        announce(t("news.written", { name }));
      if (view.table?.agreed.includes(seat) && !before.table?.agreed.includes(seat)) {
        announce(t("news.agreed", { name }));
      }
    }
    before = view;
  });
}
