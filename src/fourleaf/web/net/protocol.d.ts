// Written by tools/protocol_types.py. Do not edit.

export type View = PublicView & SeatView;

export type Command = Configure | Start | AddBot | Abandon | Rename | Leave | Remove | HandOn | UseDevice | Nudge | Here | ToLobby | WelcomeBack | Call | PickUp | SitOut | Drop | Reorder | AnswerClaim | Draft | Write | Note | Applaud | LookBack | Rewrite | Begin | Place | Turn | TakeBack | Agree | Check | Next | Chat | React | Point | AddScore | RemoveScore;

export interface PlayerView {
  id: number;
  name: string;
  here: boolean;
  status: "gone" | "playing" | "seated" | "watching" | "writing";
  bot: boolean;
  nudged: boolean;
  typed?: number;
  looking_back?: boolean;
}

export interface Settings {
  decoys: number;
  first: number | null;
  writing_seconds: number;
  guessing_seconds: number;
  strictness: "relaxed" | "standard" | "strict";
  deck: string;
  own_use: "alone" | "mixed" | "off";
  own_language: string;
  locked: boolean;
  title: string;
}

export interface Line {
  number: number;
  player: number;
  name: string;
  text: string;
  reaction: boolean;
}

export interface Laid {
  card: number;
  turn: number;
  locked: boolean;
}

export interface Placement {
  card: number;
  turn: number;
}

export interface Attempt {
  layout: Array<Placement | null>;
  right: Array<boolean>;
}

export interface Table {
  rev: number;
  round: number;
  spectator: number;
  decider: number | null;
  attempt: number;
  clues: Array<string>;
  cards: Array<Array<string>>;
  turns: Array<number>;
  slots: Array<Laid | null>;
  attempts: Array<Attempt>;
  agreed: Array<number>;
  awaited: Array<number>;
}

export interface Legend {
  number: number;
  date: string;
  players: Array<string>;
  decoys: number;
  points: Array<number>;
  total: number;
  maximum: number;
  marks: Array<"bots" | "box" | "pinboard" | "timers" | "two_players">;
}

export interface Ending {
  legend: Legend;
  best_before: number | null;
  recent: boolean;
  closed: boolean;
  before: number;
}

export interface PublicView {
  room: string;
  phase: "guessing" | "lobby" | "over" | "reveal" | "writing";
  players: Array<PlayerView>;
  host: number | null;
  settings: Settings;
  chat: Array<Line>;
  record_rev: number;
  game: number;
  waiting_for: Array<number>;
  language: string;
  own_words?: number;
  pin_rev?: number;
  called?: boolean;
  welcoming?: boolean;
  bots_can_play?: boolean;
  total?: number;
  maximum?: number;
  points?: Array<number>;
  boards?: number;
  seconds_left?: number;
  seconds_paused?: number;
  table?: Table;
  ending?: Ending;
}

export interface RulingView {
  verdict: "doubtful" | "illegal" | "legal";
  reason: string | null;
  details: Record<string, string>;
}

export interface Own {
  board: number;
  cards: Array<Array<string>>;
  clues: Array<string>;
  rulings: Array<RulingView>;
  done: boolean;
  notes: Array<string>;
}

export interface Spectating {
  board: number;
  notes: Array<string>;
  cards: Array<Array<string>>;
}

export interface ClaimView {
  player: number;
  number: number;
}

export interface SeatView {
  you: number | null;
  can: Array<string>;
  own?: Own;
  spectating?: Spectating;
  cheered?: Array<Array<number>>;
  owner?: boolean;
  device?: string;
  own_scores?: Array<number>;
  may_upload?: boolean;
  claims?: Array<ClaimView>;
}

export interface RevealedTable {
  rev: number;
  round: number;
  spectator: number;
  decider: number | null;
  attempt: number;
  clues: Array<string>;
  cards: Array<Array<string>>;
  turns: Array<number>;
  slots: Array<Laid | null>;
  attempts: Array<Attempt>;
  agreed: Array<number>;
  awaited: Array<number>;
  answer: Array<Placement>;
  points: number;
  notes: Array<string>;
  applause: Array<number>;
}

export interface PlayedBoard {
  writer: string;
  cards: Array<Array<string>>;
  clues: Array<string>;
  answer: Array<Placement>;
  attempts: Array<Attempt>;
  points: number;
  notes: Array<string>;
  applause: Array<number>;
  bot: boolean;
}

export interface Recap {
  boards: Array<PlayedBoard>;
}

export interface LovedClue {
  clue: string;
  pair: Array<string>;
  note: string;
  writer: string;
  applause: number;
  date: string;
}

export interface Figures {
  name: string;
  boards: number;
  perfect: number;
  applause: number;
}

export interface Highlights {
  clues: Array<LovedClue>;
  players: Array<Figures>;
}

export interface Configure {
  type: "configure";
  decoys?: number;
  first?: number | null;
  writing_seconds?: number;
  guessing_seconds?: number;
  strictness?: "relaxed" | "standard" | "strict";
  deck?: string;
  own_use?: "alone" | "mixed" | "off";
  own_language?: string;
  locked?: boolean;
  title?: string;
  id?: string | number | null;
  game?: number | null;
}

export interface Start {
  type: "start";
  id?: string | number | null;
  game?: number | null;
}

export interface AddBot {
  type: "add_bot";
  id?: string | number | null;
  game?: number | null;
}

export interface Abandon {
  type: "abandon";
  id?: string | number | null;
  game?: number | null;
}

export interface Rename {
  type: "rename";
  name: string;
  id?: string | number | null;
  game?: number | null;
}

export interface Leave {
  type: "leave";
  id?: string | number | null;
  game?: number | null;
}

export interface Remove {
  type: "remove";
  player: number;
  id?: string | number | null;
  game?: number | null;
}

export interface HandOn {
  type: "hand_on";
  player: number;
  id?: string | number | null;
  game?: number | null;
}

export interface UseDevice {
  type: "use_device";
  device: string;
  id?: string | number | null;
  game?: number | null;
}

export interface Nudge {
  type: "nudge";
  id?: string | number | null;
  game?: number | null;
}

export interface Here {
  type: "here";
  id?: string | number | null;
  game?: number | null;
}

export interface ToLobby {
  type: "to_lobby";
  id?: string | number | null;
  game?: number | null;
}

export interface WelcomeBack {
  type: "welcome_back";
  id?: string | number | null;
  game?: number | null;
}

export interface Call {
  type: "call";
  id?: string | number | null;
  game?: number | null;
}

export interface PickUp {
  type: "pick_up";
  id?: string | number | null;
  game?: number | null;
}

export interface SitOut {
  type: "sit_out";
  id?: string | number | null;
  game?: number | null;
}

export interface Drop {
  type: "drop";
  player: number;
  id?: string | number | null;
  game?: number | null;
}

export interface Reorder {
  type: "reorder";
  players: Array<number>;
  id?: string | number | null;
  game?: number | null;
}

export interface AnswerClaim {
  type: "answer_claim";
  number: number;
  grant: boolean;
  id?: string | number | null;
  game?: number | null;
}

export interface Draft {
  type: "draft";
  clues: Array<string>;
  board?: number | null;
  id?: string | number | null;
  game?: number | null;
}

export interface Write {
  type: "write";
  clues: Array<string>;
  keep?: boolean;
  board?: number | null;
  notes?: Array<string> | null;
  id?: string | number | null;
  game?: number | null;
}

export interface Note {
  type: "note";
  notes: Array<string>;
  board?: number | null;
  id?: string | number | null;
  game?: number | null;
}

export interface Applaud {
  type: "applaud";
  side: number;
  rev?: number | null;
  board?: number | null;
  id?: string | number | null;
  game?: number | null;
}

export interface LookBack {
  type: "look_back";
  looking: boolean;
  id?: string | number | null;
  game?: number | null;
}

export interface Rewrite {
  type: "rewrite";
  id?: string | number | null;
  game?: number | null;
}

export interface Begin {
  type: "begin";
  id?: string | number | null;
  game?: number | null;
}

export interface Place {
  type: "place";
  card: number;
  slot: number;
  turn: number;
  round?: number | null;
  seen?: Array<Placement | null> | null;
  id?: string | number | null;
  game?: number | null;
}

export interface Turn {
  type: "turn";
  card: number;
  turn: number;
  round?: number | null;
  seen?: Array<Placement | null> | null;
  id?: string | number | null;
  game?: number | null;
}

export interface TakeBack {
  type: "take_back";
  card: number;
  round?: number | null;
  seen?: Array<Placement | null> | null;
  id?: string | number | null;
  game?: number | null;
}

export interface Agree {
  type: "agree";
  rev: number;
  id?: string | number | null;
  game?: number | null;
}

export interface Check {
  type: "check";
  rev: number;
  id?: string | number | null;
  game?: number | null;
}

export interface Next {
  type: "next";
  rev: number;
  id?: string | number | null;
  game?: number | null;
}

export interface Chat {
  type: "chat";
  text: string;
  id?: string | number | null;
  game?: number | null;
}

export interface React {
  type: "react";
  emoji: "🍀" | "🎉" | "👍" | "👎" | "😂" | "🤔";
  id?: string | number | null;
  game?: number | null;
}

export interface Point {
  type: "point";
  card: number | null;
  id?: string | number | null;
  game?: number | null;
}

export interface AddScore {
  type: "add_score";
  date: string;
  players: Array<string>;
  decoys: number;
  total: number;
  id?: string | number | null;
  game?: number | null;
}

export interface RemoveScore {
  type: "remove_score";
  number: number;
  id?: string | number | null;
  game?: number | null;
}
