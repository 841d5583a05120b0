// Writing a puzzle's clues, whether it will be a link or a pin.

/** @import {WritersView} from "../net/protocol.js" */
import { writer } from "../board/writing/writer.js";
import { notesSheet } from "../frame/notes-sheet.js";
import { recall, remember } from "../memory/storage.js";
import { request } from "../net/http.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { ignoring } from "../ui/refusal.js";
import { closeSheets } from "../ui/sheet.js";
import { onReturn } from "../ui/timing.js";
import { writersView } from "./puzzle-solving.js";

const RULING_DELAY_MS = 300;

/**
 * @typedef {object} Draft
 * @property {string} code
 * @property {string} token
 * @property {string} name its writer's
 * @property {string[][]} lying
 * @property {string[]} clues as they were left
 * @property {(clues: string[], stage?: "sent") => void} keep
 * @property {(view: WritersView) => void} onWritten
 */

/** A whole screen. @param {Draft} draft */
export function puzzleWriting({ code, token, name, lying, clues: begun, keep, onWritten }) {
  const [asking, notesKey] = [{ puzzle: code, token }, `notes:${code}`];
  const notes = () => recall(notesKey) ?? ["", "", "", ""];
  let timer = 0;
  let handedIn = false;

  /** @param {string[]} clues */
  async function rule(clues) {
    const ruling = { ...asking, body: { clues } };
    const { rulings } = await request("POST /api/puzzles/{puzzle}/rulings", ruling);
    showRulings(clues, rulings);
    return rulings;
  }

  function onType() {
    const { clues } = clover;
    keep(clues);
    clearTimeout(timer);
    timer = setTimeout(() => rule(clues).catch(() => null), RULING_DELAY_MS);
  }

  /** @param {WritersView} view */
  function finish(view) {
    if (handedIn || !view.clues) return;
    handedIn = true;
    clearTimeout(timer);
    closeSheets();
    remember(notesKey, null);
    onWritten(view);
    if (view.clues.some((clue, side) => clue !== clover.clues[side])) toast(t("puzzle.stored"));
  }

  /** The clues may be in already: the reply was lost, or another tab sent them. */
  async function catchUp() {
    if (!handedIn) finish(await writersView(code, token));
  }

  /** @param {string[]} clues */
  async function ruleUnlessHandedIn(clues) {
    await catchUp();
    return handedIn ? [] : rule(clues);
  }

  /** @param {string[]} clues @param {boolean} despiteDoubts */
  async function submit(clues, despiteDoubts) {
    if (handedIn) return;
    keep(clues, "sent");
    const body = { name, clues, keep: despiteDoubts, notes: notes() };
    const sending = request("POST /api/puzzles/{puzzle}/clues", { ...asking, body });
    const view = await sending.catch(ignoring("already_written"));
    if (view) finish(view);
    else await catchUp();
  }

  const openNotes = () =>
    notesSheet(lying, clover.clues, notes(), (typed) => remember(notesKey, typed));
  /** @type {import("../board/writing/writer.js").Writing} */
  const writing = { onType, rule: ruleUnlessHandedIn, submit, openNotes };
  const { element, clover, showRulings } = writer(lying, begun, writing);
  onType();
  onReturn(() => catchUp().catch(() => null));
  return element;
}
