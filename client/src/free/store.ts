/** What one person has before them at a free table: the pieces, a selection and any open dialog. */

import { computed, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import {
  byZone,
  isArea,
  isHeap,
  isLoose,
  isSpread,
  mapsOf,
  type Point,
  type Spot,
  zoneOf,
} from "../board";
import { say } from "../i18n/messages";
import type { MatchCommand, Message, Module, Piece, View, Zone } from "../protocol";
import { seatCopies } from "../seating/copies";
import { isSeated } from "../seating/roles";
import type { Session } from "../session/session";
import { Menus } from "./automation/menus";
import { type Placing, predict } from "./predict";
import type { Move } from "./recap/steps";
import { RemotePointers } from "./remotePointers";
import { trailOf } from "./trail";

/** The server takes one piece and 500 more. */
const MOST_SELECTED = 501;

/** A move that is shown before the server has had its say. */
interface Forecast {
  action: Placing;
  /** The `seq` of the first view that includes it, once that is known. */
  until: number;
}

/** The ruler's line. */
interface Thread {
  /** None until a place is chosen. */
  from?: Spot;
  /** In the zone of `from`. */
  to?: Point;
  /** Its ends lie where they were put, and do not snap. */
  loose?: boolean;
}

export class TableStore {
  readonly module: Module;
  readonly menus: Menus;
  /** The map that people sit round, if their zones have been taken off it. */
  readonly middle: Zone | undefined;
  readonly remotePointers = new RemotePointers();
  readonly selection = signal<readonly string[]>([]);
  /** Taps add to the selection, and a drag on the cloth draws a box. */
  readonly selecting = signal(false);
  readonly hovered = signal<string | null>(null);
  readonly map = signal<string | null>(null);
  /** A second map, kept in sight beside the first. */
  readonly sideMap = signal<string | null>(null);
  /** The piece in the air, where it would snap if it were let go. */
  readonly landing = signal<Piece | null>(null);
  /** What somebody else moved last, as it was and as it is. */
  readonly trail = signal<Piece[]>([]);
  /** The moves whose trails are drawn, and the pieces as they lay, while looking back. */
  readonly trails = signal<Move[]>([]);
  readonly past = signal<Piece[] | null>(null);
  /** The ruler, while it is out. */
  readonly thread = signal<Thread | null>(null);
  /** The rules and charts are open beside the map, or else will open again, at this page. */
  readonly reading = signal(false);
  readonly page = signal(0);
  readonly tray = signal<string | null>(null);
  readonly overlay = signal<(() => ComponentChildren) | null>(null);
  private readonly forecasts = signal<Forecast[]>([]);
  private readonly drawn: Signal<View>;
  private readonly foretold = computed(
    () =>
      this.past.value ??
      this.unsettled().reduce(
        (all, { action }) => predict(this.module, all, action),
        this.view.pieces,
      ),
  );
  private readonly sorted = computed(() => byZone(this.foretold.value));

  constructor(
    readonly session: Session,
    view: View,
  ) {
    const seating = seatCopies(session.module);
    this.module = seating?.module ?? session.module;
    this.middle = seating?.map;
    this.menus = new Menus(session);
    this.drawn = signal(view);
    // A set-up may use other boards than the first, and a map of decks alone is not the main one.
    const { maps } = this;
    this.map.value = (maps.find(({ id }) => this.zones.has(id)) ?? maps[0])?.id ?? null;
  }

  get view(): View {
    return this.drawn.value;
  }

  set view(view: View) {
    const before = this.drawn.peek().pieces;
    if (view.pieces !== before) {
      this.trail.value = this.forecasts.peek().length ? [] : trailOf(before, view.pieces);
    }
    this.drawn.value = view;
  }

  /** The view's pieces, with this person's unanswered moves laid over them. */
  get pieces(): Piece[] {
    return this.foretold.value;
  }

  private get zones(): Map<string, Piece[]> {
    return this.sorted.value;
  }

  /** Spectators and replays only look. */
  get mayAct(): boolean {
    const { you, host, room } = this.view;
    const present = !this.session.readOnly && !this.past.value;
    return present && (you !== null || host) && room.status !== "paused";
  }

  /** Turns, deals and scores are for those who have a seat. */
  get mayPlay(): boolean {
    return this.mayAct && this.view.you !== null;
  }

  /** A game's own rules are watching. */
  get isRuled(): boolean {
    return !this.view.turn_state;
  }

  get isSeated(): boolean {
    return !!this.middle || isSeated(this.module);
  }

  /** Somebody else's hand can be given to, but not reached into. */
  mayHandle(id: string): boolean {
    return this.mayAct && !this.isPrivate(id);
  }

  private isPrivate(id: string): boolean {
    const { kind, visible, owner, shared_with = [] } = zoneOf(this.module, id) ?? {};
    const closed = (visible ?? (kind === "hand" && "owner")) === "owner";
    return closed && ![owner, ...shared_with].includes(this.view.you ?? -1);
  }

  /** The seats in which somebody sits. */
  get seated(): number[] {
    return this.view.room.seats.flatMap(({ kind }, seat) => (kind === "open" ? [] : [seat]));
  }

  get hand(): Zone | undefined {
    return this.view.you === null ? undefined : this.handOf(this.view.you);
  }

  get selected(): Piece[] {
    const ids = new Set(this.selection.value);
    return ids.size ? [...this.zones.values()].flat().filter(({ id }) => ids.has(id)) : [];
  }

  /** The part of the selection that this person can move. */
  get movable(): Piece[] {
    return this.selected.filter(({ locked, zone }) => !locked && this.mayHandle(zone));
  }

  /** The maps into which this person can see. */
  get maps(): Zone[] {
    return mapsOf(this.module).filter((zone) => this.isInUse(zone) && !this.isPrivate(zone.id));
  }

  /** The selection, if it is what is meant by pressing this piece: it, or a part of its stack. */
  chosenWith(piece: Piece): Piece[] | undefined {
    const { selected } = this;
    const stack = this.stackOf(piece);
    const within = selected.length > 0 && selected.every((each) => stack.includes(each));
    return within || selected.some(({ id }) => id === piece.id) ? selected : undefined;
  }

  /** As `pileOf`, but only on the cloth, where a stack can be looked through by anybody. */
  stackOf(piece: Piece): Piece[] {
    const zone = zoneOf(this.module, piece.zone);
    return zone && isArea(zone) ? this.pileOf(piece) : [piece];
  }

  /** How many pieces lie on a map, in its zones too. */
  countOn({ id }: Zone): number {
    const nested = this.module.zones.filter(({ parent }) => parent === id);
    return nested.reduce((sum, zone) => sum + this.countOn(zone), this.inZone(id).length);
  }

  handOf(seat: number): Zone | undefined {
    return this.module.zones.find(({ kind, owner }) => kind === "hand" && owner === seat);
  }

  /** A module may have zones for more seats than this table has. */
  isInUse({ id, owner }: Zone): boolean {
    return owner === undefined || owner < this.view.room.seats.length || this.zones.has(id);
  }

  inZone(zone: string): Piece[] {
    return this.zones.get(zone) ?? [];
  }

  /** The pile or stack in which a piece lies, from the bottom up. It may be the piece alone. */
  pileOf(piece: Piece): Piece[] {
    const zone = zoneOf(this.module, piece.zone);
    if (zone && isHeap(zone)) return this.inZone(zone.id);
    if (!zone || !isArea(zone)) return [piece];
    const alone = isLoose(piece) || piece.locked || (zone.melds && isSpread(this.module, piece));
    return this.inZone(zone.id).filter(({ id, x, y, locked }) =>
      alone ? id === piece.id : !locked && x === piece.x && y === piece.y,
    );
  }

  /** A map that was at the side changes places with the main one. */
  showMap(id: string | undefined) {
    if (id === this.sideMap.value) this.sideMap.value = this.map.value;
    if (id) this.map.value = id;
  }

  select(pieces: Piece[]) {
    this.selection.value = [...new Set(pieces.map(({ id }) => id))].slice(-MOST_SELECTED);
  }

  say(message: Message): string {
    return say({ module: this.module, you: this.view.you, nameOf: this.session.nameOf }, message);
  }

  open(overlay: () => ComponentChildren) {
    this.overlay.value = overlay;
  }

  readonly close = () => {
    this.overlay.value = null;
  };

  /** Resolves to whether it was done. Moves show at once, and go back if they are refused. */
  async send(action: MatchCommand): Promise<boolean> {
    if (action.type !== "move" && action.type !== "stack") {
      return "seq" in (await this.session.send(action));
    }
    const forecast: Forecast = { action, until: Number.POSITIVE_INFINITY };
    this.forecasts.value = [...this.unsettled(), forecast];
    const answer = await this.session.send(action);
    forecast.until = "seq" in answer ? answer.seq : 0;
    this.forecasts.value = this.unsettled();
    return "seq" in answer;
  }

  private unsettled(): Forecast[] {
    return this.forecasts.value.filter(({ until }) => until > this.view.seq);
  }
}

/** Names pieces as a command does. */
export function naming(pieces: Piece[]): { piece: string; pieces?: string[] } {
  const [piece = "", ...rest] = pieces.slice(0, MOST_SELECTED).map(({ id }) => id);
  return rest.length ? { piece, pieces: rest } : { piece };
}
