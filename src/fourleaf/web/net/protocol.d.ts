// Written by tools/protocol_types.py. Do not edit.
export type View = PublicView & SeatView & { news?: News };
export type Command = Configure | AddBot | TakePart | Rename | UseDevice | Reorder | Leave | Remove | HandOn | WelcomeBack | AnswerClaim | Call | AddScore | RemoveScore | RemoveGame | Chat | React | Start | Abandon | SitOut | Drop | ToLobby | Draft | Write | Swap | Note | Rewrite | Begin | Place | Turn | TakeBack | Agree | Check | Point | Applaud | LookBack | Next | Nudge | Here | PickUp | Try | Close | Pick | Skip | Finish;
export type AnyTable = Table | RevealedTable;
export interface Routes {
  "DELETE /api/keyring": { body: undefined; reply: Done };
  "DELETE /api/puzzles/{puzzle}": { body: undefined; reply: Done };
  "DELETE /api/rooms/{room}": { body: undefined; reply: Done };
  "DELETE /api/rooms/{room}/dailies/{day}": { body: undefined; reply: DailyResults };
  "DELETE /api/rooms/{room}/subscription": { body: Endpoint; reply: Done };
  "DELETE /api/rooms/{room}/words": { body: undefined; reply: Done };
  "GET /api/daily/{day}": { body: undefined; reply: Progress };
  "GET /api/keyring": { body: undefined; reply: Record<string, unknown> };
  "GET /api/operator/rooms": { body: undefined; reply: RoomRows };
  "GET /api/operator/sharing": { body: undefined; reply: Sharing };
  "GET /api/push": { body: undefined; reply: ServerKey };
  "GET /api/puzzles/{puzzle}": { body: undefined; reply: WritersView | SolversView };
  "GET /api/rooms/{room}/boards": { body: undefined; reply: ScoredBoards };
  "GET /api/rooms/{room}/highlights": { body: undefined; reply: Highlights };
  "GET /api/rooms/{room}/legends": { body: undefined; reply: Legends };
  "GET /api/rooms/{room}/legends/{number}": { body: undefined; reply: Recap };
  "GET /api/rooms/{room}/opinion": { body: undefined; reply: Opinion };
  "GET /api/rooms/{room}/pins": { body: undefined; reply: Listing };
  "GET /api/rooms/{room}/view": { body: undefined; reply: View };
  "GET /api/rooms/{room}/watch": { body: undefined; reply: View };
  "GET /api/rooms/{room}/words": { body: undefined; reply: OwnList };
  "GET /api/site": { body: undefined; reply: SiteView };
  "GET /api/warm-up": { body: undefined; reply: WarmUp };
  "POST /api/coach": { body: Coached; reply: Coaching };
  "POST /api/daily/{day}/attempts": { body: NewAttempt; reply: Progress };
  "POST /api/keyring/links": { body: object; reply: Secret };
  "POST /api/keyring/open": { body: Secret; reply: Record<string, unknown> };
  "POST /api/names": { body: Named; reply: Named };
  "POST /api/operator": { body: undefined; reply: Proved };
  "POST /api/operator/rooms/{room}": { body: undefined; reply: Seated };
  "POST /api/practice": { body: Practised; reply: Progress };
  "POST /api/practice/ruling": { body: PracticeClue; reply: Ruled };
  "POST /api/puzzles": { body: NewPuzzle; reply: DealtPuzzle };
  "POST /api/puzzles/{puzzle}/applause": { body: Cheer; reply: WritersView | SolversView };
  "POST /api/puzzles/{puzzle}/attempts": { body: NewAttempt; reply: SolversView };
  "POST /api/puzzles/{puzzle}/clues": { body: HandIn; reply: WritersView };
  "POST /api/puzzles/{puzzle}/lines": { body: NewLine; reply: WritersView | SolversView };
  "POST /api/puzzles/{puzzle}/rulings": { body: HandIn; reply: Rulings };
  "POST /api/qr": { body: QrText; reply: QrCode };
  "POST /api/rooms": { body: NewRoom; reply: Seated };
  "POST /api/rooms/{room}/claims": { body: NewClaim; reply: Claimed };
  "POST /api/rooms/{room}/commands": { body: Command; reply: View };
  "POST /api/rooms/{room}/knock": { body: undefined; reply: Door };
  "POST /api/rooms/{room}/links": { body: NewLink; reply: Seated };
  "POST /api/rooms/{room}/links/redeem": { body: Retried; reply: Seated };
  "POST /api/rooms/{room}/pins": { body: undefined; reply: NewPin };
  "POST /api/rooms/{room}/seats": { body: NewSeat; reply: Seated };
  "POST /api/rooms/{room}/short-code": { body: undefined; reply: ShortCode };
  "POST /api/rooms/{room}/subscription/renewal": { body: Renewal; reply: Done };
  "POST /api/rooms/{room}/words/preview": { body: Blob; reply: Preview };
  "POST /api/short-codes": { body: TypedCode; reply: FoundRoom };
  "POST /api/try-clue": { body: RivalClue; reply: TriedClue };
  "PUT /api/keyring": { body: object; reply: Secret };
  "PUT /api/operator/sharing": { body: Switch; reply: Done };
  "PUT /api/rooms/{room}/dailies/{day}": { body: DailySolver; reply: DailyResults };
  "PUT /api/rooms/{room}/subscription": { body: NewSubscription; reply: Done };
  "PUT /api/rooms/{room}/words": { body: Blob; reply: Preview };
}
export interface Abandon { type: "abandon"; id?: string | number | null; game?: number | null; }
export interface AddBot { type: "add_bot"; players?: number | null; id?: string | number | null; game?: number | null; }
export interface AddScore { type: "add_score"; date: string; players: Array<string>; decoys: number; total: number; record_rev?: number | null; id?: string | number | null; game?: number | null; }
export interface Advice { clue: string; pair: Array<string>; outcome: "first" | "missed" | "second" | null; instead: Array<string>; rivals: Array<string>; weak: string | null; suggestion: string; known: boolean; got: boolean | null; }
export interface Agree { type: "agree"; rev: number; agreed?: boolean; id?: string | number | null; game?: number | null; }
export interface AnswerClaim { type: "answer_claim"; number: number; grant: boolean; id?: string | number | null; game?: number | null; }
export interface Applaud { type: "applaud"; side: number; rev?: number | null; board?: number | null; id?: string | number | null; game?: number | null; }
export interface Attempt { layout: Array<Placement | null>; right: Array<boolean>; }
export interface Awaiting { task: "agreement" | "cards" | "check" | "clues" | "next" | "start"; seats: Array<number>; }
export interface Begin { type: "begin"; id?: string | number | null; game?: number | null; }
export interface Call { type: "call"; id?: string | number | null; game?: number | null; }
export interface Chat { type: "chat"; text: string; after?: number | null; id?: string | number | null; game?: number | null; }
export interface Check { type: "check"; rev: number; layout?: Array<Placement> | null; round?: number | null; id?: string | number | null; game?: number | null; }
export interface Cheer { side: number; }
export interface ClaimView { player: number | null; number: number; }
export interface Claimed { room: string; token: string; number: number | null; }
export interface Close { type: "close"; round: number; id?: string | number | null; game?: number | null; }
export interface Coached { cards: Array<Array<string>>; clues: Array<string>; answer: Array<Placement>; attempts?: Array<Attempt>; lang?: string; }
export interface Coaching { notes: Array<Advice>; }
export interface ColumnView { number: number; heading: string; cells: Array<string>; on: boolean; }
export interface Configure { type: "configure"; decoys?: number; first?: number | null; writing_seconds?: number; guessing_seconds?: number; strictness?: "relaxed" | "standard" | "strict"; deck?: string; own_use?: "alone" | "mixed" | "off"; own_language?: string; title?: string; mode?: "crowd" | "table"; boards?: number; swap?: boolean; crowd_chat?: boolean; rude_words?: boolean; locked?: boolean; id?: string | number | null; game?: number | null; }
export interface CrowdBoard { player: number; name: string; clues: Array<string>; state: "next" | "on" | "played" | "skipped" | "waiting"; }
export interface CrowdView { joined: number; written: number; locked_in: number; awaited: number; boards?: Array<CrowdBoard>; }
export interface DailyResult { name: string; points: number; lang: string; }
export interface DailyResults { results: Array<DailyResult>; }
export interface DailySolver { solver: string; lang?: string; }
export interface DealtPuzzle { puzzle: string; token: string; }
export interface Done {  }
export interface Door { room: string; players: Array<PlayerView>; host: number | null; locked: boolean; running: boolean; free_seats: number; language: string; crowd?: boolean; }
export interface Draft { type: "draft"; clues: Array<string>; board?: number | null; id?: string | number | null; game?: number | null; }
export interface Drop { type: "drop"; player: number; id?: string | number | null; game?: number | null; }
export interface Ending { legend: Legend; best_before: number | null; recent: boolean; closed: boolean; before: number; }
export interface Endpoint { endpoint: string; }
export interface EventView { kind: "abandoned" | "attempt_over" | "began" | "called" | "dealt" | "decided" | "dropped" | "finished" | "guessing" | "handed_on" | "joined" | "left" | "left_out" | "locked" | "moved_on" | "nothing_written" | "removed" | "sat_out" | "seat_used" | "skipped" | "time_to_pass" | "too_few" | "unlocked" | "writing_over"; by: number | null; name: string; who: number | null; other: string; }
export interface Figures { name: string; player: number; boards: number; perfect: number; applause: number; }
export interface Finish { type: "finish"; id?: string | number | null; game?: number | null; }
export interface FoundRoom { room: string; }
export interface HandIn { clues: Array<string>; name?: string; keep?: boolean; notes?: Array<string>; }
export interface HandOn { type: "hand_on"; player: number; id?: string | number | null; game?: number | null; }
export interface Here { type: "here"; id?: string | number | null; game?: number | null; }
export interface Herring { side: number; word: string; }
export interface Highlights { clues: Array<LovedClue>; players: Array<Figures>; }
export interface Laid { card: number; turn: number; locked: boolean; }
export interface Leave { type: "leave"; id?: string | number | null; game?: number | null; }
export interface Legend { number: number; date: string; players: Array<string>; decoys: number; points: Array<number>; total: number; maximum: number; marks: Array<"big_table" | "bots" | "box" | "crowd" | "cut_short" | "guessers" | "pinboard" | "swaps" | "timers" | "two_players">; writers: Array<string>; crowd?: number; }
export interface Legends { legends: Array<Legend>; }
export interface Line { number: number; player: number; name: string; text: string; reaction: boolean; }
export interface Listing { pins: Array<PinRow>; waiting: number; count: number; week: Week; last_week: Week; solved: PinNews | null; news: Array<PinNews>; you: number; name: string; title: string; starting: boolean; running: boolean; owner: boolean; }
export interface LookBack { type: "look_back"; looking: boolean; id?: string | number | null; game?: number | null; }
export interface LovedClue { clue: string; pair: Array<string>; note: string; writer: string; applause: number; date: string; player: number | null; }
export interface Named { name: string; }
export interface NewAttempt { attempt: 1 | 2; layout: Array<Placement>; name?: string; }
export interface NewClaim { player: number | null; token?: string | null; }
export interface NewLine { text: string; }
export interface NewLink { purpose: "move" | "only" | "owner_link" | "screen"; token?: string | null; }
export interface NewPin { puzzle: string; }
export interface NewPuzzle { lang?: string; }
export interface NewRoom { name: string; decoys?: number; deck?: string; }
export interface NewSeat { name?: string | null; token?: string | null; }
export interface NewSubscription { endpoint: string; keys: PushKeys; lang?: string; hidden?: boolean; }
export interface News { told: number; events: Array<EventView>; }
export interface Next { type: "next"; rev: number; id?: string | number | null; game?: number | null; }
export interface Note { type: "note"; notes: Array<string>; board?: number | null; id?: string | number | null; game?: number | null; }
export interface Nudge { type: "nudge"; id?: string | number | null; game?: number | null; }
export interface Opinion { bot: number; round: number; layout: Array<Placement>; pairs: Array<Array<string>>; unknown: Array<string>; }
export interface Own { board: number; cards: Array<Array<string>>; clues: Array<string>; rulings: Array<RulingView>; done: boolean; notes: Array<string>; }
export interface OwnList { words: Array<string>; language: string; }
export interface PackView { name: string; on: boolean; size: number; first_row: string | null; header: boolean; columns: Array<ColumnView>; readings: Array<Reading>; }
export interface Pick { type: "pick"; player: number; id?: string | number | null; game?: number | null; }
export interface PickUp { type: "pick_up"; id?: string | number | null; game?: number | null; }
export interface PinLine { name: string; text: string; }
export interface PinNews { at: number; name: string; puzzle: string; kind: "cheered" | "line" | "solved"; }
export interface PinRow { puzzle: string; writer: number; points: number | null; name: string; at: number; solvers?: number; }
export interface Place { type: "place"; slot: number; turn: number; id?: string | number | null; game?: number | null; card: number; round?: number | null; seen?: Array<Placement | null> | null; agreed?: number | null; }
export interface Placement { card: number; turn: number; }
export interface PlayedBoard { writer: string; cards: Array<Array<string>>; clues: Array<string>; answer: Array<Placement>; attempts: Array<Attempt>; points: number; notes: Array<string>; applause: Array<number>; bot: boolean; player: number | null; number: number; doubted: Array<number>; crowd?: Tally; }
export interface PlayerView { id: number; name: string; here: boolean; status: "gone" | "playing" | "seated" | "watching" | "writing"; bot: boolean; nudged: boolean; typed?: number; looking_back?: boolean; borrowed?: boolean; role?: "guesser" | "presenter"; }
export interface Point { type: "point"; card: number | null; id?: string | number | null; game?: number | null; }
export interface PracticeClue { clue: string; pair: Array<string>; lang?: string; }
export interface Practised { cards: Array<Array<string>>; clues: Array<string>; answer: Array<Placement>; layouts: Array<Array<Placement>>; }
export interface Preview { words: Array<string>; language: string; packs: Array<PackView>; remarks: Array<RemarkView>; more: number; encoding: string | null; encodings: Array<string>; }
export interface Progress { cards: Array<Array<string>>; clues: Array<string>; attempts: Array<Attempt>; answer?: Array<Placement>; points?: number; notes?: Array<string>; doubted?: Array<number>; herrings?: Array<Herring>; }
export interface Proved { secret: string; }
export interface PublicView { room: string; phase: "guessing" | "lobby" | "over" | "reveal" | "writing"; players: Array<PlayerView>; host: number | null; settings: ShownSettings; chat: Array<Line>; record_rev: number; game: number; waiting_for: Array<number>; language: string; pin_rev: number; reveal_rev: number; awaiting: Awaiting; free_seats: number; own_words?: number; called?: boolean; welcoming?: boolean; bots_can_play?: boolean; total?: number; maximum?: number; points?: Array<number>; boards?: number; seconds_left?: number; seconds_paused?: number; table?: Table; ending?: Ending; crowd?: CrowdView; }
export interface PushKeys { p256dh: string; auth: string; }
export interface QrCode { rows: Array<string>; }
export interface QrText { text: string; }
export interface React { type: "react"; emoji: "🍀" | "🎉" | "👍" | "👎" | "😂" | "🤔"; after?: number | null; id?: string | number | null; game?: number | null; }
export interface Reading { pack: string; words: Array<string>; }
export interface Recap { boards: Array<PlayedBoard>; }
export interface RemarkView { code: string; details: Record<string, string | number>; message: string; }
export interface Remove { type: "remove"; player: number; id?: string | number | null; game?: number | null; }
export interface RemoveGame { type: "remove_game"; number: number; id?: string | number | null; game?: number | null; }
export interface RemoveScore { type: "remove_score"; number: number; id?: string | number | null; game?: number | null; }
export interface Rename { type: "rename"; name: string; player?: number | null; id?: string | number | null; game?: number | null; }
export interface Renewal { endpoint: string; keys: PushKeys; was: string; }
export interface Reorder { type: "reorder"; players: Array<number>; id?: string | number | null; game?: number | null; }
export interface Retried { token?: string | null; }
export interface RevealedTable { rev: number; round: number; spectator: number; decider: number | null; attempt: number; clues: Array<string>; cards: Array<Array<string>>; turns: Array<number>; slots: Array<Laid | null>; attempts: Array<Attempt>; agreed: Array<number>; awaited: Array<number>; answer: Array<Placement>; points: number; notes: Array<string>; applause: Array<number>; doubted: Array<number>; crowd?: Tally; }
export interface Rewrite { type: "rewrite"; board?: number | null; id?: string | number | null; game?: number | null; }
export interface RivalClue { cards: Array<Array<string>>; pair: Array<string>; clue: string; lang?: string; }
export interface RoomRow { room: string; title: string; names: Array<string>; updated: number; }
export interface RoomRows { rooms: Array<RoomRow>; }
export interface Ruled { ruling: Ruling; }
export interface Ruling { verdict: "doubtful" | "illegal" | "legal"; reason: string | null; details: Record<string, string>; }
export interface RulingView { verdict: "doubtful" | "illegal" | "legal"; reason: string | null; details: Record<string, string>; }
export interface Rulings { rulings: Array<Ruling>; }
export interface ScoredBoards { game: number; boards: Array<PlayedBoard>; }
export interface SeatView { you: number | null; can: Array<string>; own?: Own; spectating?: Spectating; cheered?: Array<Array<number>>; owner?: boolean; borrowed?: boolean; written?: Array<Own>; way_on?: "begin" | "drop" | "nudge"; timed?: boolean; device?: string; own_scores?: Array<number>; may_upload?: boolean; claims?: Array<ClaimView>; yours?: Yours; }
export interface Seated { room: string; token: string; }
export interface Secret { secret: string; }
export interface ServerKey { key: string; }
export interface Sharing { rev: number; state: "failed" | "off" | "on" | "starting"; step: "asking" | "connecting" | null; trouble: "cannot_connect" | "cannot_start" | "disconnected" | "no_address" | "not_installed" | "rate_limited" | "stopped" | null; system: "linux" | "mac" | "windows"; }
export interface ShortCode { code: string | null; }
export interface ShownSettings { decoys: number; first: number | null; writing_seconds: number; guessing_seconds: number; strictness: "relaxed" | "standard" | "strict"; deck: string; own_use: "alone" | "mixed" | "off"; own_language: string; title: string; mode: "crowd" | "table"; boards: number; swap: boolean; crowd_chat: boolean; rude_words: boolean; locked: boolean; }
export interface SitOut { type: "sit_out"; id?: string | number | null; game?: number | null; }
export interface SiteView { build: string; url: string | null; reach: "anybody" | "computer" | "network"; sharing: "failed" | "off" | "on" | "starting"; addresses: Array<string>; }
export interface Skip { type: "skip"; player: number; id?: string | number | null; game?: number | null; }
export interface Solver { cards: Array<Array<string>>; clues: Array<string>; attempts: Array<Attempt>; answer?: Array<Placement>; points?: number; notes?: Array<string>; doubted?: Array<number>; herrings?: Array<Herring>; name: string; player?: number; }
export interface SolversView { cards: Array<Array<string>>; clues: Array<string>; attempts: Array<Attempt>; answer?: Array<Placement>; points?: number; notes?: Array<string>; doubted?: Array<number>; herrings?: Array<Herring>; writer: string; lang: string; solvers?: Array<Solver>; applause?: Array<number>; lines?: Array<PinLine>; cheered?: Array<number>; line?: string; }
export interface Spectating { board: number; notes: Array<string>; cards: Array<Array<string>>; }
export interface Start { type: "start"; id?: string | number | null; game?: number | null; }
export interface Swap { type: "swap"; slot: number; board?: number | null; id?: string | number | null; game?: number | null; }
export interface Switch { on: boolean; }
export interface Table { rev: number; round: number; spectator: number; decider: number | null; attempt: number; clues: Array<string>; cards: Array<Array<string>>; turns: Array<number>; slots: Array<Laid | null>; attempts: Array<Attempt>; agreed: Array<number>; awaited: Array<number>; }
export interface TakeBack { type: "take_back"; id?: string | number | null; game?: number | null; card: number; round?: number | null; seen?: Array<Placement | null> | null; agreed?: number | null; }
export interface TakePart { type: "take_part"; role: "guesser" | "player" | "presenter"; player?: number | null; id?: string | number | null; game?: number | null; }
export interface Tally { solvers: number; found: Array<number>; wrong: Array<WrongPair | null>; mean: number; }
export interface ToLobby { type: "to_lobby"; id?: string | number | null; game?: number | null; }
export interface TriedClue { ruling: Ruling; found: Array<string> | null; }
export interface Try { type: "try"; layout: Array<Placement>; round: number; id?: string | number | null; game?: number | null; }
export interface Turn { type: "turn"; turn: number; id?: string | number | null; game?: number | null; card: number; round?: number | null; seen?: Array<Placement | null> | null; agreed?: number | null; }
export interface TypedCode { code: string; }
export interface UseDevice { type: "use_device"; device: string; id?: string | number | null; game?: number | null; }
export interface WarmUp { cards: Array<Array<string>>; clues: Array<string>; answer: Array<Placement>; notes: Array<string>; }
export interface Week { total: number; maximum: number; }
export interface WelcomeBack { type: "welcome_back"; id?: string | number | null; game?: number | null; }
export interface Write { type: "write"; clues: Array<string>; keep?: boolean; board?: number | null; notes?: Array<string> | null; id?: string | number | null; game?: number | null; }
export interface WritersView { lying: Array<Array<string>>; clues: Array<string> | null; notes: Array<string>; solvers: Array<Solver>; lang: string; applause?: Array<number>; lines?: Array<PinLine>; cheered?: Array<number>; line?: string; }
export interface WrongPair { pair: Array<string>; count: number; }
export interface Yours { attempts: Array<Attempt>; points: number | null; layout: Array<Placement> | null; }
