/** @import {Device, Seat} from "./seats/device.js" */
import { showLink } from "../frame/share.js";
import { note } from "../memory/people.js";
import { randomId } from "../memory/random.js";
import { holderOf, rememberSeat, seatsIn } from "../memory/rooms.js";
import { viewer } from "../net/view.js";
import { goTo } from "../ui/addresses.js";
import { button, choice, field, form, nameInput, worded, workButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sentences, t } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { askingButton, closeSheets, openSheet } from "../ui/sheet.js";
import { newLink } from "./seats/links.js";
import { enterAsOperator, isOperator } from "./seats/operator.js";

/** Opens what a player can do with their own seat. @param {Device} device @param {Seat} seat */
export function seatButton(device, seat) {
  const { name } = viewer(seat.view);
  const [room, { token }, { borrowed, owner, can }] = [device.code, seat, seat.view];
  const title = device.shared ? t("menu.seat_of", { name }) : t("menu.your_seat");

  function rename() {
    const input = nameInput(name);
    input.autofocus = true;
    const save = async () => {
      await seat.send({ type: "rename", name: input.value });
      const person = holderOf(room, token ?? "");
      // One person may hold several seats, each under a name of its own.
      if (seatsIn(room).filter((one) => holderOf(room, one.token) === person).length === 1)
        note("name", input.value.trim(), person);
      closeSheets();
    };
    openSheet(t("menu.rename"), form(save, t("menu.save"), field(t("your_name"), input)));
  }

  function roleField() {
    const mayPresent = seat.view.you === seat.view.host;
    const roles = worded("role.", ["player", "guesser", ...(mayPresent ? ["presenter"] : [])]);
    const take = (/** @type {any} */ role) =>
      seat.send({ type: "take_part", role }).catch(complain);
    return choice(t("role"), take).show(roles, viewer(seat.view).role ?? "player");
  }

  async function move() {
    const path = await newLink(room, token, { purpose: "move" });
    showLink(t("menu.move"), t("menu.move_text", { name }), path);
  }

  async function signOutOthers() {
    // The new token is kept first, so that a lost reply can't lose the seat.
    const [fresh, old] = [randomId(), seatsIn(room).find((one) => one.token === token)];
    rememberSeat(room, fresh, { shared: old?.shared }, holderOf(room, token ?? ""));
    device.onDismissed = () => location.reload();
    await newLink(room, token, { purpose: "only", token: fresh });
    location.reload();
  }

  function leave() {
    closeSheets();
    if (!device.shared) device.onDismissed = () => goTo("/");
    seat.send({ type: "leave" }).catch(complain);
  }

  const aboutOthers = t("menu.only_here_text", { name });
  const aboutLeaving = sentences(t("menu.leave_text", { name }), owner && t("owner.leave_text"));
  const enter = () => enterAsOperator(room).then(() => location.reload());
  return button(title, () =>
    openSheet(
      title,
      borrowed && h("p", {}, t("seat.borrowed_note", { name })),
      borrowed && isOperator() && workButton(t("operator.enter"), enter),
      can.includes("rename") && button(t("menu.rename"), rename),
      can.includes("take_part") && roleField(),
      !borrowed && workButton(t("menu.move"), move),
      !borrowed &&
        askingButton(t("menu.only_here"), aboutOthers, signOutOthers, {
          yes: t("menu.only_here_yes"),
        }),
      askingButton(t("menu.leave"), aboutLeaving, leave),
    ),
  );
}
