// Taking one's rooms, streak and puzzles to another device, or having them forgotten.

import { showLink } from "../frame/share.js";
import {
  choose,
  forgetPerson,
  me,
  myName,
  people,
  personal,
  personCalled,
  takeIn,
} from "../memory/people.js";
import { knownPuzzles } from "../memory/puzzles.js";
import { changeSeat, holderOf, isSolo, knownRooms, tokensFor } from "../memory/rooms.js";
import { remember } from "../memory/storage.js";
import { forgetKeyring, lendOwnThings, openLentThings } from "../net/keyring.js";
import { asksToBeNotified, stopNotifying } from "../net/push.js";
import { draftOf, dropDraft, pinSeatsIn } from "../room/pinboard/pins.js";
import { deletePuzzle } from "../solo/puzzle-solving.js";
import { showAddress } from "../ui/addresses.js";
import { workButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fewOf, t } from "../ui/i18n.js";
import { confirmed, openSheet } from "../ui/sheet.js";

export function openOwnThings() {
  const label =
    people().length > 1 ? t("keyring.forget_one", { name: myName() }) : t("keyring.forget");
  openSheet(
    t("keyring.title"),
    h("p", {}, t("keyring.about")),
    workButton(t("keyring.carry"), carry, "primary"),
    workButton(label, () => forget(label)),
  );
}

async function carry() {
  showLink(t("keyring.carry"), t("keyring.carry_text"), `/#keyring=${await lendOwnThings()}`);
}

/** @param {string} title */
async function forget(title) {
  const owned = await ownedRooms();
  const text = [
    t("keyring.forget_text"),
    knownPuzzles().length > 0 && t("keyring.forget_puzzles"),
    t("keyring.forget_stays"),
  ].map((sentence) => sentence && h("p", {}, sentence));
  const warning =
    owned.length > 0 && h("p", "problem", t("keyring.forget_owner", { rooms: fewOf(owned) }));
  if (!(await confirmed(title, h("div", "stack tight", ...text, warning), title))) return;
  for (const { code, token } of knownPuzzles()) await deletePuzzle(code, token);
  await (people().length > 1 ? forgetOne() : forgetKeyring());
  location.reload();
}

/** The others keep their things, and the device its preferences. */
async function forgetOne() {
  for (const { code } of knownRooms()) {
    for (const { seat } of await pinSeatsIn(code, 0).catch(() => [])) {
      if (holderOf(code, seat.token) !== me()) continue;
      dropDraft(seat, draftOf(seat)?.puzzle ?? "");
      if (asksToBeNotified(seat)) await stopNotifying(seat);
    }
  }
  for (const key of ["tables", "daily-opened"]) remember(personal(key), null);
  forgetPerson(me());
}

/** By their names. */
async function ownedRooms() {
  const groups = knownRooms().filter(({ code }) => !isSolo(code));
  const seats = await Promise.all(groups.map(({ code }) => pinSeatsIn(code, 0).catch(() => [])));
  return groups
    .filter((_, at) => seats[at].some(({ listing }) => listing.owner))
    .map(({ title, names }) => title || fewOf(names));
}

/** Asks first, since anybody can send a link. @param {string} secret */
export async function bringOwnThings(secret) {
  showAddress("/"); // or it would be shared with the address
  if (!(await confirmed(t("keyring.title"), t("keyring.bring_text"), t("keyring.bring")))) return;
  const facts = await openLentThings(secret);
  const [mine, name] = [myName(), facts.name?.[1] ?? ""];
  if (mine && name && mine.toLowerCase() !== name.toLowerCase()) {
    const question = t("keyring.same_person", { name, mine });
    if (!(await confirmed(t("who.title"), question, t("keyring.same"), t("keyring.apart"))))
      choose(personCalled(name));
  }
  takeIn({ [me()]: facts });
  for (const { code } of knownRooms()) {
    for (const token of tokensFor(code).length > 1 ? tokensFor(code) : [])
      changeSeat(code, token, { arriving: true });
  }
  location.reload();
}
