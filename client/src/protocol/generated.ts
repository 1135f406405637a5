// Made by `make protocol` from the server's OpenAPI description. Do not edit.

export type Described =
  | Account
  | Action
  | Admitted
  | Advice
  | Block
  | Box
  | Choice
  | Command
  | Comparison
  | Configure
  | Consultation
  | Created
  | Dealing
  | Design
  | DesignButton
  | DesignZone
  | Document
  | Edit
  | Face
  | Failure
  | Field
  | Form
  | FrameView
  | Grid
  | Hint
  | KeptDesign
  | LinkedKey
  | Live
  | LogEntry
  | MatchCommand
  | Menu
  | MenuCommand
  | MenuItem
  | Message
  | Mistake
  | ModuleDetail
  | ModuleSummary
  | NewTable
  | Option
  | Picture
  | PieceView
  | PlainStep
  | Presence
  | Preset
  | Preview
  | Proposal
  | PublicProperties
  | Request
  | Review
  | RoomView
  | Scoring
  | SeatView
  | ServerInfo
  | SharedUpdate
  | Sheet
  | SheetProperty
  | Slot
  | Span
  | Stage
  | Summary
  | TrackView
  | Trait
  | TurnStateView
  | Update
  | View
  | Zone;
export type Action =
  | Move
  | Stack
  | Flip
  | Rotate
  | Roll
  | Adjust
  | Lock
  | Label
  | Clone
  | Delete
  | Peek
  | Show
  | Give
  | Add
  | Shuffle
  | Cut
  | Split
  | Draw
  | Deal
  | Search
  | Sort
  | Recall;
export type Command =
  | Step
  | Keep
  | Revert
  | Amend
  | Edit
  | Record
  | Move
  | Stack
  | Flip
  | Rotate
  | Roll
  | Adjust
  | Lock
  | Label
  | Clone
  | Delete
  | Peek
  | Show
  | Give
  | Add
  | Shuffle
  | Cut
  | Split
  | Draw
  | Deal
  | Search
  | Sort
  | Recall
  | MoveTrack
  | SetTurns
  | Redeal
  | SetPad
  | Score
  | Invoke
  | SetProperty
  | Reply
  | SetLevel
  | Reset
  | Undo
  | Redo
  | Chat
  | Rename
  | Autoroll
  | Lend
  | Delegate
  | Resign
  | Vote
  | Reseat
  | Start
  | Pause
  | Resume
  | Configure
  | HandOn;
export type Live = LivePointer | LivePoint | LiveDrag | LiveRelease;
export type MatchCommand =
  | Step
  | Keep
  | Revert
  | Amend
  | Edit
  | Record
  | Move
  | Stack
  | Flip
  | Rotate
  | Roll
  | Adjust
  | Lock
  | Label
  | Clone
  | Delete
  | Peek
  | Show
  | Give
  | Add
  | Shuffle
  | Cut
  | Split
  | Draw
  | Deal
  | Search
  | Sort
  | Recall
  | MoveTrack
  | SetTurns
  | Redeal
  | SetPad
  | Score
  | Invoke
  | SetProperty
  | Reply
  | SetLevel
  | Reset
  | Undo
  | Redo;

/**
 * One seat's game. In chances, `start - cost + gifts + luck` is its share of the win.
 */
export interface Account {
  decisions: number;
  agreed: number;
  cost: number;
  start: number;
  gifts: number | null;
  luck: number | null;
  mistakes: Mistake[];
}
export interface Mistake {
  move: number;
  seq: number;
  played: Choice;
  better: Choice;
  reason: Message | null;
  cost: number;
}
/**
 * How a step is offered. Dragging a `face` from `source` to `target` takes the step.
 */
export interface Choice {
  step: string;
  label: Message;
  face?: string;
  source?: string;
  target?: string;
  confirm?: Message;
  retracts?: boolean;
}
/**
 * A key in the module's texts, and the JSON values that fill its placeholders.
 */
export interface Message {
  key: string;
  values?: {
    [k: string]: unknown;
  };
}
/**
 * Put `piece` in `zone`: at `x`, `y` in an area, or at `index` from the bottom elsewhere.
 *
 * Other pieces keep their distance from it. `up` sets their facing on arrival. With neither
 * `x` nor `y`, they go where they cover nothing, near the middle.
 */
export interface Move {
  type: "move";
  zone: string;
  x?: number | null;
  y?: number | null;
  index?: number | null;
  up?: boolean | null;
  piece: string;
  pieces?: string[];
}
/**
 * Put the pieces squarely on the piece `onto`.
 */
export interface Stack {
  type: "stack";
  onto: string;
  piece: string;
  pieces?: string[];
}
/**
 * Turn the pieces over. A whole stack also reverses its order.
 */
export interface Flip {
  type: "flip";
  piece: string;
  pieces?: string[];
}
/**
 * Turn the pieces clockwise.
 */
export interface Rotate {
  type: "rotate";
  degrees: number;
  piece: string;
  pieces?: string[];
}
/**
 * Roll the dice among the pieces.
 */
export interface Roll {
  type: "roll";
  piece: string;
  pieces?: string[];
}
/**
 * Change a counter, a die's side or one `layer`'s level: `by` some amount, or `to` a value.
 */
export interface Adjust {
  type: "adjust";
  by?: number;
  to?: number | null;
  layer?: number | null;
  piece: string;
  pieces?: string[];
}
/**
 * Fix the pieces where they are, or free them.
 */
export interface Lock {
  type: "lock";
  locked?: boolean;
  piece: string;
  pieces?: string[];
}
/**
 * Write on the pieces.
 */
export interface Label {
  type: "label";
  text: string;
  piece: string;
  pieces?: string[];
}
/**
 * Put a copy beside each piece.
 */
export interface Clone {
  type: "clone";
  piece: string;
  pieces?: string[];
}
/**
 * Take the pieces out of the game.
 */
export interface Delete {
  type: "delete";
  piece: string;
  pieces?: string[];
}
/**
 * Look at hidden faces. Everybody is told.
 */
export interface Peek {
  type: "peek";
  piece: string;
  pieces?: string[];
}
/**
 * Show faces that the sender can see to one seat.
 */
export interface Show {
  type: "show";
  seat: number;
  piece: string;
  pieces?: string[];
}
/**
 * Put the pieces in a seat's hand.
 */
export interface Give {
  type: "give";
  seat: number;
  piece: string;
  pieces?: string[];
}
/**
 * Bring in a new piece: any face of the module, or the built-in `note` or `counter`.
 */
export interface Add {
  type: "add";
  face: string;
  zone: string;
  x?: number | null;
  y?: number | null;
  text?: string;
}
/**
 * Put a pile in random order. This also ends a search.
 */
export interface Shuffle {
  type: "shuffle";
  zone?: string | null;
  piece?: string | null;
}
/**
 * Move the top `count` pieces, or a random number of them, to the bottom.
 */
export interface Cut {
  type: "cut";
  count?: number | null;
  zone?: string | null;
  piece?: string | null;
}
/**
 * Set the top `count` pieces, or half of them, beside the pile.
 */
export interface Split {
  type: "split";
  count?: number | null;
  zone?: string | null;
  piece?: string | null;
}
/**
 * Take pieces from the top into the sender's hand.
 */
export interface Draw {
  type: "draw";
  count?: number;
  zone?: string | null;
  piece?: string | null;
}
/**
 * Deal `count` pieces from the top into the hand of each seat that is taken.
 */
export interface Deal {
  type: "deal";
  count?: number;
  zone?: string | null;
  piece?: string | null;
}
/**
 * Look through a pile, or stop looking if `done`. Everybody is told.
 */
export interface Search {
  type: "search";
  done?: boolean;
  zone?: string | null;
  piece?: string | null;
}
/**
 * Order a zone that the sender can see into: `by` suit or rank, or as the module does.
 */
export interface Sort {
  type: "sort";
  zone: string;
  by?: ("rank" | "suit") | null;
  aces?: "high" | "low";
}
/**
 * Bring back every piece that belongs in this pile at the start.
 */
export interface Recall {
  type: "recall";
  zone: string;
}
export interface Admitted {
  token: string;
  seat: number | null;
}
/**
 * A step with whatever is known of its worth.
 */
export interface Advice {
  step: string;
  chance?: number;
  score?: number;
  reason?: Message;
  margin?: number;
  close?: boolean;
}
/**
 * A `table` has `rows`, and the other kinds have `spans`. A `verbatim` one keeps its spaces.
 */
export interface Block {
  kind?: "heading" | "item" | "paragraph" | "table" | "verbatim";
  spans?: Span[];
  level?: number;
  marker?: string;
  rows?: Cell[][];
}
/**
 * A run of words in one style, or a picture that its words describe.
 */
export interface Span {
  text?: string;
  bold?: boolean;
  italic?: boolean;
  image?: string;
}
/**
 * A cell of a table, which may stretch over several `columns` and `rows`.
 */
export interface Cell {
  spans?: Span[];
  header?: boolean;
  columns?: number;
  rows?: number;
  background?: string;
}
/**
 * A rectangle, from its top left corner.
 */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
/**
 * Take one of the sender's legal steps or, `anyway`, any of their choices.
 */
export interface Step {
  type: "step";
  step: string;
  anyway?: boolean;
  more?: string[];
}
/**
 * At assist, carry on from the table as it stands.
 */
export interface Keep {
  type: "keep";
}
/**
 * At assist, put the pieces back where the rules have them.
 */
export interface Revert {
  type: "revert";
}
/**
 * Change amendable options, such as a round limit.
 */
export interface Amend {
  type: "amend";
  options: {
    [k: string]: unknown;
  };
}
/**
 * With manual chance, correct the game: by moving pieces, or to a whole `position`.
 */
export interface Edit {
  type: "edit";
  actions?: (Move | Add | Delete | Adjust)[];
  position?: {
    [k: string]: unknown;
  } | null;
  base?: {
    [k: string]: unknown;
  } | null;
  overrule?: boolean;
}
/**
 * Write an entry in the table's ledger. The module says what an entry holds.
 */
export interface Record {
  type: "record";
  entry: {
    [k: string]: unknown;
  };
}
/**
 * End the turn, go `back` one, or go `to` a place. The first track is the usual one.
 */
export interface MoveTrack {
  type: "turn";
  track?: string | null;
  back?: boolean;
  to?: [number, number][] | null;
  anyway?: boolean;
}
/**
 * Change whichever is given. A new `dealer` begins the rounds again.
 */
export interface SetTurns {
  type: "turns";
  on?: boolean | null;
  order?: number[] | null;
  reversed?: boolean | null;
  dealer?: number | null;
}
/**
 * Gather, shuffle and deal, as last time unless there is a `recipe`. The deal passes on.
 */
export interface Redeal {
  type: "newdeal";
  recipe?: Dealing | null;
}
/**
 * How to deal: `count` to each hand from `zone`, and then `up_count` face up to `turn_up`.
 */
export interface Dealing {
  zone?: string;
  count?: number;
  turn_up?: string;
  up_count?: number;
}
/**
 * Take out a score pad or change its rules, or with null put it away.
 */
export interface SetPad {
  type: "pad";
  scoring: Scoring | null;
}
/**
 * A score pad's rules. The game ends when a total reaches `target`, or after `rounds`.
 */
export interface Scoring {
  target?: number;
  best?: "high" | "low";
  rounds?: number;
  teams?: 0 | 2 | 3 | 4;
}
/**
 * Write a round's points for each team. To correct or remove one, say what it `was`.
 */
export interface Score {
  type: "score";
  round: number;
  points: number[] | null;
  was?: number[] | null;
  last?: boolean;
}
/**
 * Use one of the module's commands: of some pieces, of a `zone`, or else of the table.
 */
export interface Invoke {
  type: "invoke";
  command: string;
  piece?: string | null;
  pieces?: string[];
  zone?: string | null;
  selected?: string[];
}
/**
 * Change a property on the sheet of a `piece`, of a `zone`, or else of the table.
 */
export interface SetProperty {
  type: "property";
  name: string;
  value: string;
  piece?: string | null;
  zone?: string | null;
}
/**
 * Send again a command that was refused with `needs-answer`, with every answer so far.
 */
export interface Reply {
  type: "answer";
  command:
    | Invoke
    | Move
    | Stack
    | Flip
    | Rotate
    | Roll
    | Adjust
    | Lock
    | Label
    | Clone
    | Delete
    | Peek
    | Show
    | Give
    | Add
    | Shuffle
    | Cut
    | Split
    | Draw
    | Deal
    | Search
    | Sort
    | Recall
    | MoveTrack
    | SetTurns
    | Redeal
    | SetPad
    | Score;
  answers: string[];
}
/**
 * Switch between free, assist and enforce. Host only.
 */
export interface SetLevel {
  type: "level";
  level: "assist" | "enforce" | "free";
}
/**
 * Start again, at the free level from any of the module's arrangements. Host only.
 */
export interface Reset {
  type: "reset";
  arrangement?: string | null;
}
/**
 * Take back the sender's last command; with manual chance, anybody's.
 */
export interface Undo {
  type: "undo";
}
/**
 * Take back the sender's last undo, if no person has played since.
 */
export interface Redo {
  type: "redo";
}
/**
 * Say something to everybody.
 */
export interface Chat {
  type: "chat";
  text: string;
}
/**
 * Change the sender's name. The host may change any seat's.
 */
export interface Rename {
  type: "rename";
  name: string;
  seat?: number | null;
}
/**
 * Have the server roll for the sender: always, or `once`, until their next decision.
 */
export interface Autoroll {
  type: "autoroll";
  mode: "off" | "on" | "once";
}
/**
 * Let an AI of this level play the sender's chair, or with null take it back.
 */
export interface Lend {
  type: "lend";
  ai: string | null;
}
/**
 * Let an AI take the sender's current run of decisions.
 */
export interface Delegate {
  type: "delegate";
}
/**
 * Give the chair to an AI for good, and watch.
 */
export interface Resign {
  type: "resign";
}
/**
 * Answer a proposal.
 */
export interface Vote {
  type: "vote";
  proposal: number;
  agree: boolean;
}
/**
 * Make a chair `open` or `ai:LEVEL`. Before the start, add one, or remove it with `none`.
 */
export interface Reseat {
  type: "seat";
  seat: number;
  to: string;
}
/**
 * Begin although chairs are open, and fill them with this level of AI if one is given.
 */
export interface Start {
  type: "start";
  ai?: string | null;
}
/**
 * Stop the game, its AI and its timers.
 */
export interface Pause {
  type: "pause";
}
/**
 * Go on after a pause, or after AI alone has played its limit of steps.
 */
export interface Resume {
  type: "resume";
}
/**
 * Change the settings that are given.
 */
export interface Configure {
  type: "settings";
  public?: boolean;
  password?: string | null;
  muted?: boolean;
  hints?: boolean;
  turn_seconds?: number | null;
  closed?: boolean;
  readmit?: boolean;
  dismiss?: boolean;
}
/**
 * Make the person in a seat the host.
 */
export interface HandOn {
  type: "host";
  seat: number;
}
/**
 * Compares a property of a piece with that of the zone's top piece, or with a `value`.
 */
export interface Comparison {
  property: string;
  relation: "different" | "higher" | "is" | "is-not" | "lower" | "next" | "previous" | "same";
  value?: string;
}
export interface Consultation {
  problem: Message | null;
  waiting: number[];
  choices: Choice[];
  outcomes: Outcome[];
  game: {
    [k: string]: unknown;
  } | null;
}
/**
 * What would follow from a step or a chance outcome whose result is no secret.
 */
export interface Outcome {
  label: Message;
  events: Message[];
}
export interface Created {
  id: string;
  url: string;
  code: string;
  host_token: string;
  seats: SeatToken[];
}
export interface SeatToken {
  token: string | null;
}
/**
 * A table that was built in the editor.
 */
export interface Design {
  format: 1;
  name:
    | string
    | {
        [k: string]: string;
      };
  zones: DesignZone[];
  fewest?: number;
  most?: number;
  usual?: number;
  buttons?: DesignButton[];
  play_settings?: PlaySettings;
  description?:
    | string
    | {
        [k: string]: string;
      };
  rules?:
    | string
    | {
        [k: string]: string;
      };
}
/**
 * A place for pieces, with those that start in it.
 */
export interface DesignZone {
  id: string;
  kind: "area" | "bag" | "hand" | "melds" | "pile" | "row";
  name:
    | string
    | {
        [k: string]: string;
      };
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  each_seat?: boolean;
  visible?: "all" | "nobody" | "owner";
  refills?: string;
  contents?: (BuiltInDeck | OwnDeck | Tokens | Dice | Counter)[];
  picture?: string;
  grid?: Ruling;
  accepts?: Condition;
  total?: string;
}
/**
 * Copies of one of Tapete's decks, less the ranks in `without`.
 */
export interface BuiltInDeck {
  kind: "deck";
  deck: "cards" | "dominoes" | "spanish-cards";
  copies?: number;
  without?: string[];
  aces_low?: boolean;
}
/**
 * A list of cards, as the maker holds it.
 */
export interface OwnDeck {
  kind: "cards";
  recipe: Recipe;
}
/**
 * A deck of cards. `back` and each card's images name files that come with it.
 */
export interface Recipe {
  name: string;
  cards: Card[];
  back?: string;
  width?: number;
  height?: number;
}
export interface Card {
  name?: string;
  text?: string;
  count?: number;
  image?: string;
  colour?: string;
  back?: string;
  back_image?: string;
  id?: string;
  properties?: {
    [k: string]: string;
  };
  required?: [];
  additionalProperties?: unknown;
}
/**
 * Alike round pieces. With a `worth` they are chips.
 */
export interface Tokens {
  kind: "tokens";
  name:
    | string
    | {
        [k: string]: string;
      };
  colour: string;
  count?: number;
  worth?: number | null;
  image?: string | null;
  size?: number;
}
export interface Dice {
  kind: "dice";
  count?: number;
  sides?: number;
}
export interface Counter {
  kind: "counter";
  name:
    | string
    | {
        [k: string]: string;
      };
  value?: number;
}
/**
 * A grid that fills a zone, but for a margin at each side and one above and below.
 */
export interface Ruling {
  columns: number;
  rows: number;
  kind?: "hex-columns" | "hex-rows" | "square";
  drawn?: boolean;
  margin_x?: number;
  margin_y?: number;
}
/**
 * What may be dropped in a zone: whatever passes one of the tests, or `all` of them.
 */
export interface Condition {
  tests: Comparison[];
  all?: boolean;
}
export interface DesignButton {
  id: string;
  name:
    | string
    | {
        [k: string]: string;
      };
  steps?: PlainStep[];
}
/**
 * A step of a button. Of a zone that each seat has, it means the copy of whoever presses.
 */
export interface PlainStep {
  do:
    "count" | "deal" | "end_turn" | "move" | "new_deal" | "recall" | "roll" | "shuffle" | "turn_up";
  zone?: string;
  to?: string;
  count?: number;
  every_seat?: boolean;
}
/**
 * How a free table starts. Its people can change all of this.
 */
export interface PlaySettings {
  turns?: boolean;
  order?: number[];
  reversed?: boolean;
  deal?: Dealing;
  pad?: Scoring;
}
/**
 * A chart or a help page.
 */
export interface Document {
  name:
    | string
    | {
        [k: string]: string;
      };
  text?:
    | string
    | {
        [k: string]: string;
      };
  image?: string;
  faces?: string[];
  blocks?: Block[];
  pdf?: string;
}
/**
 * What a piece is. `back` and a die's `sides` name other faces.
 */
export interface Face {
  id: string;
  kind?: "board" | "card" | "counter" | "die" | "note" | "token";
  name?:
    | string
    | {
        [k: string]: string;
      };
  text?:
    | string
    | {
        [k: string]: string;
      };
  image?: string;
  colour?: string;
  width?: number;
  height?: number;
  back?: string;
  sides?: string[];
  layers?: Layer[];
  menu?: MenuItem[];
  markers?: {
    [k: string]: string;
  };
  stacks?: boolean;
  captured_to?: string;
  ends?: [string, string];
  behaviours?: string[];
  title?: string;
  hotspots?: Hotspot[];
  snaps?: boolean;
}
/**
 * Drawn over a face. A piece shows one of the `levels`; `None` is a level with nothing.
 */
export interface Layer {
  levels: (Picture | null)[];
  name?:
    | string
    | {
        [k: string]: string;
      };
  loops?: boolean;
  upright?: boolean;
  follows?: string | number | boolean;
  text?: string;
}
/**
 * An image or words, drawn in `box`: from a face's centre, or from a zone's corner.
 */
export interface Picture {
  box: Box;
  image?: string;
  text?:
    | string
    | {
        [k: string]: string;
      };
  colour?: string;
  background?: string;
  rotation?: number;
  size?: number;
  label?: boolean;
}
/**
 * A named entry in a piece's menu. `layer` steps `by` some levels or goes `to` one.
 */
export interface MenuItem {
  name:
    | string
    | {
        [k: string]: string;
      };
  action: "clone" | "delete" | "flip" | "label" | "layer" | "rotate" | "send";
  by?: number;
  to?: number;
  layer?: number;
  zone?: string;
  x?: number;
  y?: number;
}
/**
 * A part of a face, measured from its centre, on which a tap sends a signal to the piece.
 */
export interface Hotspot {
  box: Box;
  signal: string;
  name?:
    | string
    | {
        [k: string]: string;
      };
}
export interface Failure {
  code: string;
  message: string;
  reason?: Message;
  retry_after?: number;
}
/**
 * One question. Its label is the text `field.NAME`, and its help `field.NAME.help`.
 */
export interface Field {
  name: string;
  kind: "choice" | "flag" | "number" | "seat" | "seat-numbers" | "team" | "team-numbers";
  default?: unknown;
  choices?: string[];
  minimum?: number;
  maximum?: number;
  total?: number;
  optional?: boolean;
  when?: {
    [k: string]: unknown[];
  };
}
/**
 * One type of entry. Its button reads the text `form.NAME`.
 */
export interface Form {
  name: string;
  fields?: Field[];
}
/**
 * One step or gesture: what happened, and how the view changed.
 */
export interface FrameView {
  events?: Message[];
  pieces?: {
    [k: string]: PieceView | null;
  };
  patch?: ([(string | number)[]] | [(string | number)[], unknown])[];
}
/**
 * A hidden piece has no `face`. Other fields are left out when they are at their default.
 */
export interface PieceView {
  id: string;
  zone: string;
  face: string | null;
  back?: string;
  x?: number;
  y?: number;
  z?: number;
  down?: boolean;
  rotation?: number;
  locked?: boolean;
  value?: number;
  label?: string;
  levels?: number[];
  texts?: string[];
  name?: string;
  concealed?: boolean;
}
/**
 * Cells whose centres attract pieces, within `box` or the whole zone.
 *
 * One centre is at `x`, `y`. Columns are `dx` apart and rows `dy`. `hex-columns` lowers every
 * other column by half a row; `hex-rows` shifts every other row by half a column. An `irregular`
 * grid has only its `points`. Of a zone's grids, the first that holds a point decides.
 */
export interface Grid {
  kind: "hex-columns" | "hex-rows" | "irregular" | "square";
  dx?: number;
  dy?: number;
  x?: number;
  y?: number;
  box?: Box;
  drawn?: boolean;
  outline?: [number, number][];
  points?: Slot[];
  snaps?: boolean;
  edges?: boolean;
  corners?: boolean;
  diagonals?: boolean;
  numbering?: Numbering;
  pixels?: boolean;
}
/**
 * A point that attracts pieces dropped within `reach` of it.
 */
export interface Slot {
  x: number;
  y: number;
  reach?: number;
  name?:
    | string
    | {
        [k: string]: string;
      };
}
/**
 * What a grid's cells are called.
 */
export interface Numbering {
  pattern?: string;
  columns?: Axis;
  rows?: Axis;
  stagger?: number;
}
/**
 * How columns or rows are counted, from the cell at the grid's `x`, `y`.
 */
export interface Axis {
  start?: number;
  step?: -1 | 1;
  letters?: "lower" | "upper";
  digits?: number;
}
/**
 * Each legal step, best first, and the steps that should follow the best.
 */
export interface Hint {
  seat: number;
  advice: Advice[];
  follow_up: Choice[];
}
export interface KeptDesign {
  design: Design;
  changed: boolean;
  revision: string;
}
export interface LinkedKey {
  table: string;
  token: string;
  role: number | ("host" | "removed" | "resigned" | "spectator");
}
/**
 * Where somebody's pointer is.
 */
export interface LivePointer {
  type: "pointer";
  zone: string;
  x: number;
  y: number;
}
/**
 * Look here!
 */
export interface LivePoint {
  type: "point";
  zone: string;
  x: number;
  y: number;
}
/**
 * Grab pieces, or carry them on.
 */
export interface LiveDrag {
  type: "drag";
  zone: string;
  x: number;
  y: number;
  pieces: string[];
}
/**
 * Let go without dropping.
 */
export interface LiveRelease {
  type: "release";
}
export interface LogEntry {
  seq: number;
  at: number;
  events: Message[];
  names: (string | null)[];
}
export interface Menu {
  commands?: MenuCommand[];
  properties?: SheetProperty[];
  required?: [];
  additionalProperties?: unknown;
}
/**
 * A command that may be sent with `invoke`. One with no name has only its shortcut.
 */
export interface MenuCommand {
  id: string;
  name:
    | string
    | {
        [k: string]: string;
      };
  enabled: boolean;
  menu: (
    | string
    | {
        [k: string]: string;
      }
  )[];
  shortcut?: string;
  image?: string;
  hint?:
    | string
    | {
        [k: string]: string;
      };
  divided?: boolean;
}
/**
 * A property that is shown. One with `input` may be changed with `property`.
 */
export interface SheetProperty {
  name: string;
  label:
    | string
    | {
        [k: string]: string;
      };
  value: string;
  input?: "check" | "lines" | "number" | "text";
}
export interface ModuleDetail {
  id: string;
  name: string;
  title:
    | string
    | {
        [k: string]: string;
      };
  description:
    | string
    | {
        [k: string]: string;
      };
  levels: ("assist" | "enforce" | "free")[];
  ai: string[];
  ledger: boolean;
  seats: SeatRange;
  presets: Preset[];
  cover: string | null;
  printable: boolean;
  ledger_only: boolean;
  installed: boolean;
  designed: boolean;
  files: string;
  credit:
    | string
    | {
        [k: string]: string;
      };
  faces: Face[];
  zones: Zone[];
  options: Option[];
  ledger_options: Option[];
  ledger_forms: Form[];
  arrangements: Named[];
  documents: Document[];
  texts: {
    [k: string]: {
      [k: string]: string;
    };
  };
  automated: boolean;
  menus: string[];
}
export interface SeatRange {
  minimum: number;
  maximum: number;
  usual: number;
  names: (
    | string
    | {
        [k: string]: string;
      }
  )[];
  counts: number[];
  suits: number[];
}
/**
 * Options that the lobby offers by name, with the median length at the usual seat count.
 */
export interface Preset {
  id: string;
  name:
    | string
    | {
        [k: string]: string;
      };
  options?: {
    [k: string]: unknown;
  };
  rounds?: number;
  minutes?: number;
}
/**
 * A place for pieces.
 *
 * Pieces lie anywhere in an `area`, on each other in a `pile`, side by side in a `row` or a
 * `hand`, and jumbled in a `bag`. A zone lies in `box` on its `parent`, or in `portrait` on an
 * upright phone. With no parent, an area is a map of its own and any other zone is a tray
 * beside the maps. Taking a piece from an `endless` zone leaves a copy.
 */
export interface Zone {
  id: string;
  kind?: "area" | "bag" | "hand" | "pile" | "row";
  name?:
    | string
    | {
        [k: string]: string;
      };
  parent?: string;
  box?: Box;
  portrait?: Box;
  visible?: "all" | "nobody" | "owner";
  owner?: number;
  shared_with?: number[];
  per_seat?: PerSeat;
  endless?: boolean;
  shuffled?: boolean;
  mixed?: boolean;
  facing?: "down" | "up";
  draw_up?: boolean;
  refills?: string;
  turned_for?: number[];
  colour?: string;
  pictures?: Picture[];
  grids?: Grid[];
  slots?: Slot[];
  ordered?: boolean;
  place?: "away" | "corner" | "middle" | "score" | "seat" | "trick";
  spread?: "chain" | "down" | "left" | "right" | "up";
  under?: string;
  melds?: boolean;
  total?: string;
  regions?: Region[];
  exact?: boolean;
}
/**
 * Repeats a zone for each seat, `dx` apart in rows of `columns`, the rows `dy` apart.
 */
export interface PerSeat {
  dx?: number;
  dy?: number;
  columns?: number;
  offsets?: [number, number][];
}
/**
 * A named part of an area, such as a province or a track. The first that holds a point wins.
 */
export interface Region {
  name:
    | string
    | {
        [k: string]: string;
      };
  box: Box;
  outline?: [number, number][];
  pattern?: string;
}
/**
 * One setting of a game. Its label is the text `option.NAME`, its help `option.NAME.help`.
 *
 * A `choice` is one of `choices`, each labelled `option.NAME.CHOICE`. A `deck` maps faces in
 * `choices` to copies. `minimum` and `maximum` bound an `integer`, and each count in a `deck`.
 * A default of `None` makes the option optional. An `amendable` one can change in mid-game.
 */
export interface Option {
  name: string;
  kind: "choice" | "deck" | "flag" | "integer";
  default?: unknown;
  choices?: string[];
  minimum?: number;
  maximum?: number;
  amendable?: boolean;
}
export interface Named {
  id: string;
  name:
    | string
    | {
        [k: string]: string;
      };
}
export interface ModuleSummary {
  id: string;
  name: string;
  title:
    | string
    | {
        [k: string]: string;
      };
  description:
    | string
    | {
        [k: string]: string;
      };
  levels: ("assist" | "enforce" | "free")[];
  ai: string[];
  ledger: boolean;
  seats: SeatRange;
  presets: Preset[];
  cover: string | null;
  printable: boolean;
  ledger_only: boolean;
  installed: boolean;
  designed: boolean;
  files: string;
}
/**
 * A seat is `human` (the creator gets its token), `open` or `ai:LEVEL`.
 */
export interface NewTable {
  module: string;
  seats: string[];
  level?: ("assist" | "enforce" | "free") | null;
  options?: {
    [k: string]: unknown;
  };
  chance?: "manual" | "server";
  ledger?: boolean;
  arrangement?: string | null;
  names?: string[];
  autoroll?: boolean;
  public?: boolean;
  password?: string | null;
  muted?: boolean;
  hints?: boolean;
  turn_seconds?: number | null;
}
export interface Presence {
  seats: number[];
  spectators: number;
}
/**
 * A design as a table would start. The author's own pictures are not on the server.
 */
export interface Preview {
  module: ModuleDetail;
  pieces: Placement[];
  traits: Trait[];
}
/**
 * Pieces at the start, from the bottom up. `{seat}` in `face` or `zone` repeats them.
 */
export interface Placement {
  face: string;
  zone: string;
  count?: number;
  x?: number;
  y?: number;
  up?: boolean;
  rotation?: number;
  value?: number;
  label?: string;
  levels?: number[];
  locked?: boolean;
  blind?: boolean;
  properties?: {
    [k: string]: string;
  };
  serial?: number;
  seen_by?: number[];
  concealed?: boolean;
  required?: [];
  additionalProperties?: unknown;
}
/**
 * A property that some of a design's pieces have, with the values that occur.
 */
export interface Trait {
  name: string;
  label:
    | string
    | {
        [k: string]: string;
      };
  values: TraitValue[];
  numeric: boolean;
}
export interface TraitValue {
  value: string;
  label:
    | string
    | {
        [k: string]: string;
      };
}
/**
 * A command that waits for the consent of the other people.
 */
export interface Proposal {
  id: number;
  seat: number | null;
  command: Undo | Redo | Amend | SetLevel | Reset | Keep | Edit | Score | SetPad;
  awaiting: number[];
}
/**
 * What is stored about the table and about the pieces that everybody sees, by their ids.
 */
export interface PublicProperties {
  properties: {
    [k: string]: {
      [k: string]: string;
    };
  };
  pieces: {
    [k: string]: PieceProperties;
  };
  required?: [];
  additionalProperties?: unknown;
}
export interface PieceProperties {
  serial: number;
  properties: {
    [k: string]: string;
  };
  required?: [];
  additionalProperties?: unknown;
}
/**
 * A spectator's wish for a chair that has been played.
 */
export interface Request {
  spectator: string;
  seat: number;
  name: string;
}
export interface Review {
  unit: "chance" | "score";
  calibrated: boolean;
  complete: boolean;
  points: Point[];
  seats: Account[];
}
export interface Point {
  move: number;
  seq: number;
  chances: number[];
}
export interface RoomView {
  module: string;
  options: {
    [k: string]: unknown;
  };
  chance: "manual" | "server";
  ledger: boolean;
  status: "over" | "paused" | "playing" | "waiting";
  idle: boolean;
  failed: boolean;
  seats: SeatView[];
  code: string | null;
  public: boolean;
  password: boolean;
  muted: boolean;
  hints: boolean;
  turn_seconds: number | null;
  deadline: Deadline | null;
  proposal: Proposal | null;
  host_seat: number | null;
  deserted: boolean;
  closed: boolean;
  barred: boolean;
  requests: Request[];
  predecessor: string | null;
  successor: string | null;
  secrets: boolean;
}
export interface SeatView {
  kind: "ai" | "human" | "open";
  name: string;
  ai: string | null;
  autoroll: "off" | "on" | "once";
  played: boolean;
  host: boolean;
}
export interface Deadline {
  seat: number;
  at: number;
  seconds: number;
  reason: "rules" | "turn";
}
export interface ServerInfo {
  version: string;
  now: number;
  loopback: boolean;
  lan: string | null;
  url: string | null;
  uploads: boolean;
}
/**
 * An update that several connections get alike, and so is encoded and compressed once.
 */
export interface SharedUpdate {
  seq: number;
  frames: FrameView[];
  room?: RoomView;
  command?: string;
  names?: (string | null)[];
  offers?: {
    [k: string]: Offer;
  };
}
/**
 * The fields of a view that say what its seat may do.
 */
export interface Offer {
  legal: string[];
  choices: Choice[];
  undo: ("consent" | "free") | null;
  redo: ("consent" | "free") | null;
  stalled: Message | null;
}
/**
 * A score sheet. Without partners, each seat is a team of one.
 */
export interface Sheet {
  teams: number[][];
  totals: number[];
  rows?: Row[];
  dealer?: number | null;
  target?: number | null;
  lowest_wins?: boolean;
  reminder?: Message | null;
  unit?: "deal" | "round";
}
/**
 * A line of a score sheet, with a number for each team.
 */
export interface Row {
  points: number[];
  note?: Message | null;
}
/**
 * A level of a track. Its own `levels` run, one after another, for each of its values.
 *
 * The value of a `counter` is its number, of a `list` the index of a name, and of `seats` a seat.
 */
export interface Stage {
  kind?: "counter" | "list" | "seats";
  name?:
    | string
    | {
        [k: string]: string;
      };
  label?:
    | string
    | {
        [k: string]: string;
      };
  property?: string;
  start?: number;
  step?: number;
  last?: number;
  names?: (
    | string
    | {
        [k: string]: string;
      }
  )[];
  seats?: (number | null)[];
  levels?: Stage[];
}
/**
 * A table in a list. `waiting` has the seats whose people must act or vote.
 */
export interface Summary {
  id: string;
  module: string;
  level: "assist" | "enforce" | "free";
  chance: "manual" | "server";
  ledger: boolean;
  status: "over" | "paused" | "playing" | "waiting";
  seats: SeatView[];
  password: boolean;
  closed: boolean;
  waiting: number[];
  winners: number[];
  seq: number;
  updated: number;
  yours: number[];
  host: boolean;
  successor: string | null;
}
export interface TrackView {
  id: string;
  name:
    | string
    | {
        [k: string]: string;
      };
  label:
    | string
    | {
        [k: string]: string;
      };
  seat: number | null;
  place: [number, number][];
  levels: Stage[];
  built_in: boolean;
}
/**
 * The turns, deals and scores of a free table.
 */
export interface TurnStateView {
  tracks: TrackView[];
  turns: boolean | null;
  order: number[];
  reversed: boolean;
  dealer: number | null;
  deal: Dealing | null;
  deals: number;
  scoring: Scoring | null;
  sheet: Sheet | null;
  ended: boolean;
}
/**
 * One stored change.
 */
export interface Update {
  seq: number;
  frames: FrameView[];
  room?: RoomView;
  command?: string;
  names?: (string | null)[];
}
/**
 * A table as one token sees it.
 */
export interface View {
  id: string;
  seq: number;
  now: number;
  you: number | null;
  host: boolean;
  room: RoomView;
  level: "assist" | "enforce" | "free";
  legal: string[];
  choices: Choice[];
  waiting: number[];
  by_chance: boolean;
  winners: number[];
  pieces: PieceView[];
  game: {
    [k: string]: unknown;
  } | null;
  stalled: Message | null;
  departures: Departure[];
  problem: Message | null;
  undo: ("consent" | "free") | null;
  redo: ("consent" | "free") | null;
  turn_state?: TurnStateView;
  position?: {
    [k: string]: unknown;
  };
  readouts?: Readout[];
}
/**
 * Something done at assist that the rules would not have done.
 */
export interface Departure {
  seat: number | null;
  reason: Message;
  deed?: Message;
  piece?: string;
  seq?: number;
}
/**
 * A property of the table that everybody is shown.
 */
export interface Readout {
  label:
    | string
    | {
        [k: string]: string;
      };
  value: string;
}
