import { showNotice, showRefusal } from "../../frame/notice-page.js";
import { goTo } from "../../ui/addresses.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Refusal } from "../../ui/refusal.js";
import { closeSheets } from "../../ui/sheet.js";

/** Says why the seat, or the whole room, has gone. @param {import("./device.js").Device} device @param {Refusal} refusal */
export function showLoss({ code, links: [link] }, refusal) {
  const { why, name } = refusal.details;
  closeSheets();
  if (refusal.code === "no_such_room") {
    const wasThere = link.token || link.view;
    return showRefusal(wasThere ? new Refusal({ error: "room_deleted" }) : refusal, false);
  }
  const sentence = why && why !== "moving" ? t(`dismissed.${why}`, { name }) : t("error.bad_token");
  const comeBack = () => goTo(`/r/${code}`);
  showNotice(sentence, button(t("join.again"), comeBack, "primary"));
}
