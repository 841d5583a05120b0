/** @import {Device, Seat} from "./seats/device.js" */
import { linkToShare, qrCode, sharedUrl } from "../frame/share.js";
import { note } from "../memory/people.js";
import { randomId } from "../memory/random.js";
import { holderOf, rememberSeat, seatsIn } from "../memory/rooms.js";
import { request } from "../net/http.js";
import { viewer } from "../net/view.js";
import { goTo } from "../ui/addresses.js";
import { button, field, form, nameInput, select, workButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sentences, t } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { closeSheets, confirmed, openSheet } from "../ui/sheet.js";
import { enterAsOperator, isOperator } from "./seats/operator.js";

const ROLES = /** @type {const} */ (["player", "guesser", "presenter"]);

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
    const take = (/** @type {string} */ value) =>
      seat
        .send({ type: "take_part", role: ROLES.find((role) => role === value) ?? "player" })
        .catch(complain);
    const mayPresent = seat.view.you === seat.view.host;
    const control = select(
      ROLES.filter((role) => role !== "presenter" || mayPresent).map((role) => [
        role,
        t(`role.${role}`),
      ]),
      take,
    );
    control.value = viewer(seat.view).role ?? "player";
    return field(t("role"), control);
  }

  async function move() {
    const link = await request("POST /api/rooms/{room}/links", {
      room,
      token,
      body: { purpose: "move" },
    });
    const url = sharedUrl(`/r/${room}#token=${link.token}`);
    openSheet(
      t("menu.move"),
      h("p", {}, t("menu.move_text", { name })),
      qrCode(url),
      linkToShare(url),
    );
  }

  async function signOutOthers() {
    if (
      !(await confirmed(
        t("menu.only_here"),
        t("menu.only_here_text", { name }),
        t("menu.only_here_yes"),
      ))
    )
      return;
    // The new token is kept first, so that a lost reply can't lose the seat.
    const [fresh, old] = [randomId(), seatsIn(room).find((one) => one.token === token)];
    rememberSeat(room, fresh, { shared: old?.shared }, holderOf(room, token ?? ""));
    device.onDismissed = () => location.reload();
    await request("POST /api/rooms/{room}/links", {
      room,
      token,
      body: { purpose: "only", token: fresh },
    });
    location.reload();
  }

  async function leave() {
    const text = [t("menu.leave_text", { name }), owner && t("owner.leave_text")];
    if (!(await confirmed(t("menu.leave"), sentences(...text), t("menu.leave")))) return;
    closeSheets();
    if (!device.shared) device.onDismissed = () => goTo("/");
    seat.send({ type: "leave" }).catch(complain);
  }

  return button(title, () =>
    openSheet(
      title,
      borrowed && h("p", {}, t("seat.borrowed_note", { name })),
      borrowed &&
        isOperator() &&
        workButton(t("operator.enter"), () => enterAsOperator(room).then(() => location.reload())),
      can.includes("rename") && button(t("menu.rename"), rename),
      can.includes("take_part") && roleField(),
      !borrowed && workButton(t("menu.move"), move),
      !borrowed && workButton(t("menu.only_here"), signOutOthers),
      button(t("menu.leave"), leave),
    ),
  );
}
