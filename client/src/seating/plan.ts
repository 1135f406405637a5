/** Lays a whole table out in pixels, from the places that a module gives its zones. */

import {
  bodyOf,
  CARD,
  centreOf,
  fromFarSide,
  isArea,
  isHeap,
  middleOfZone,
  type Placed,
  type Plot,
  plan,
  type Size,
  sizeOf,
  union,
} from "../board";
import type { Box, Module, Piece, Zone } from "../protocol";
import { centred, cut, inset, sideBySide } from "./boxes";
import { type Ends, layChain } from "./chain";
import { fan, ROW_DROP, rowsFor } from "./fan";
import { type Roles, rolesOf } from "./roles";
import { GAP, type Station, seatRound, WIDE } from "./stations";

export interface Scene {
  module: Module;
  zones: Map<string, Piece[]>;
  size: Size;
  portrait: boolean;
  /** Every seat, clockwise. */
  order: readonly number[];
  you: number | null;
  /** At the free and assist levels: every zone is drawn, but for the hand, which has a tray. */
  loose: boolean;
  /** The zones to which a move may go. */
  targets: readonly string[];
  groups: string[][];
}

export interface TablePlan {
  plots: Plot[];
  stations: Station[];
  /** The bare middle of a table without a board. */
  centre?: Box;
  /** Boards too large to show whole, which need a camera. */
  maps: { zone: string; box: Box; opening?: Box }[];
}

/** A piece that would be drawn smaller than this cannot be picked up. */
const SMALLEST_PIECE = 16;
const COUNTER: Size = { width: 30, height: 19 };
const LIFT = 10;
const TILT = 7;

export function planTable(scene: Scene): TablePlan {
  return new Planner(scene).whole();
}

class Planner {
  private readonly plots: Plot[] = [];
  private readonly maps: TablePlan["maps"] = [];
  private readonly roles: Roles;
  /** The size of this game's cards or tiles, and their height in the hand. */
  private readonly card: Size;
  private readonly handHeight: number;

  constructor(private readonly scene: Scene) {
    const { module, size, you, loose } = scene;
    this.roles = rolesOf(module, you ?? 0, loose);
    const usual = module.faces.find(({ back }) => back);
    this.card = usual ? sizeOf(usual) : CARD;
    this.handHeight = Math.min(150, size.height * 0.21, size.width * 0.27);
  }

  whole(): TablePlan {
    const { size, order, you, loose } = this.scene;
    const { cloth, boards, chain, hand, corners, scores, beside } = this.roles;
    const all = { x: 0, y: 0, ...size };
    if (cloth) this.add(cloth, all, this.handHeight * 0.7, { bare: true });
    const table = hand && !loose ? this.holdHand(hand, inset(all, 4)) : inset(all, 4);
    const broad = boards.length > 0 || !!chain;
    const everybody = order.map((seat) => beside(seat));
    const shelved = everybody.flat().length > 0 || (broad && corners.length > 0);
    const shelf = shelved ? Math.max(36, Math.min(62, size.height * 0.085)) : 0;
    const bare = !beside(you ?? 0).length && !(broad && corners.length);
    const ring = seatRound(table, { order, bottom: you ?? 0, shelf: () => shelf, bare, broad });
    const featured = this.featured();

    for (const { seat, plate, shelf: room } of ring.stations) {
      for (const zone of scores) if (zone.owner === seat) this.keepScore(zone, plate);
      const extra = broad && seat === (you ?? 0) ? corners : [];
      const zones = [...extra, ...beside(seat)].filter((zone) => zone !== featured);
      this.row(this.worthShowing(zones), room, room.height, 3);
    }
    const middle = broad ? ring.middle : this.fillCorners(ring.middle, ring.below);
    if (featured) this.feature(featured, middle);
    this.fillMiddle(middle, ring.stations);
    const centre = boards.length ? undefined : ring.middle;
    return { plots: this.plots, stations: ring.stations, centre, maps: this.maps };
  }

  private piecesIn({ id }: Zone): Piece[] {
    return this.scene.zones.get(id) ?? [];
  }

  private widthAt(height: number): number {
    return (height * this.card.width) / this.card.height;
  }

  /** Adds a zone whose cards are `height` tall. */
  private add(zone: Zone, box: Box, height: number, more: Partial<Plot> = {}) {
    const own = middleOfZone(this.scene.module, zone);
    const stretch = { x: box.width / 2 / own.x, y: box.height / 2 / own.y };
    this.plots.push({ zone, ...box, stretch, scale: height / this.card.height, ...more });
  }

  private worthShowing(zones: Zone[]): Zone[] {
    const { loose, targets, you } = this.scene;
    const isWanted = (zone: Zone) => this.piecesIn(zone).length > 0 || targets.includes(zone.id);
    const isOthers = (zone: Zone) => zone.visible === "owner" && zone.owner !== you;
    return zones.filter((zone) => isWanted(zone) || (loose && !isArea(zone) && !isOthers(zone)));
  }

  /** Sets zones side by side. A pile keeps its width, and rows give way. */
  private row(zones: Zone[], box: Box, height: number, gap: number, caption = false) {
    const one = this.widthAt(height);
    const widths = zones.map((zone) => {
      const more = Math.max(0, this.piecesIn(zone).length - 1);
      if (isHeap(zone)) return one + (this.lyingUnder(zone) ? height * 0.55 : 0);
      return one + 6 + more * one * (zone.kind === "hand" || zone.place === "corner" ? 0.45 : 1.05);
    });
    const isFixed = zones.map((zone) => isHeap(zone) || this.piecesIn(zone).length < 2);
    const sum = (fixed: boolean) =>
      widths.reduce((total, width, index) => total + (isFixed[index] === fixed ? width : 0), 0);
    const give = Math.min(1, (box.width - gap * (zones.length - 1) - sum(true)) / sum(false));
    const fitted = widths.map((w, index) => (isFixed[index] ? w : Math.max(one + 6, w * give)));
    sideBySide(centred(box, box.width, height), fitted, gap).forEach((place, index) => {
      const zone = zones[index];
      if (zone) this.shelve(zone, place, height, caption);
    });
  }

  /** The counters lie where a total is otherwise written. */
  private keepScore(zone: Zone, plate: Box) {
    const width = Math.max(1, this.piecesIn(zone).length) * (COUNTER.width + 2);
    const [line] = cut(cut(inset(plate, 2), "right", width)[0], "bottom", COUNTER.height);
    const box =
      plate.width > 2 * width + 20 ? { ...line, y: centred(plate, 0, line.height).y } : line;
    const x = (index: number) => box.x + (index + 0.5) * (COUNTER.width + 2);
    const lay = layAt((index) => ({ ...COUNTER, x: x(index), y: centreOf(box).y }));
    this.add(zone, box, COUNTER.height, { lay });
  }

  private lyingUnder(pile: Zone): Zone | undefined {
    return this.scene.module.zones.find(({ under }) => under === pile.id);
  }

  private shelve(zone: Zone, box: Box, height: number, caption: boolean) {
    const under = isHeap(zone) && this.lyingUnder(zone);
    if (!under) return this.add(zone, box, height, { caption, counted: zone.kind === "hand" });
    const width = this.widthAt(height);
    const [beneath] = cut(centred(box, box.width, width), "right", height);
    this.add(under, beneath, height, { bare: true, lay: stood(beneath, 90) });
    this.add(zone, cut(box, "left", width)[0], height, { bare: !this.scene.loose });
  }

  /** Returns the table above the hand. */
  private holdHand(hand: Zone, table: Box): Box {
    const height = this.handHeight;
    const rows = rowsFor(this.piecesIn(hand).length, this.widthAt(height), table.width);
    const [strip, rest] = cut(table, "bottom", height * (1 + (rows - 1) * ROW_DROP), LIFT);
    const lay = (sprites: Placed[]) => fan(sprites, strip, rows, this.scene.groups);
    this.add(hand, strip, height, { bare: true, lay });
    return rest;
  }

  /** One's own zone that is in use comes to the middle, if nothing else needs that. */
  private featured(): Zone | undefined {
    const { boards, chain, middle, tricks, beside } = this.roles;
    const { you, targets } = this.scene;
    const played = tricks.some((zone) => this.piecesIn(zone).length > 0);
    if (you === null || boards.length || chain || middle.length || played) return undefined;
    const inUse = (zone: Zone) => targets.includes(zone.id) || this.piecesIn(zone).length > 0;
    return beside(you).find((zone) => zone.place === "seat" && !isHeap(zone) && inUse(zone));
  }

  private feature(zone: Zone, middle: Box) {
    const height = Math.min(this.handHeight, middle.height - 16);
    const width = Math.min(middle.width, 3.3 * this.widthAt(height));
    this.add(zone, centred(middle, width, height + 12), height, { caption: true });
  }

  /** Returns what the corners leave of the middle. */
  private fillCorners(middle: Box, below?: [Box, Box]): Box {
    const { corners } = this.roles;
    if (corners.length === 0) return middle;
    const width = middle.width >= WIDE ? 200 : middle.width * 0.27;
    const [left, between] = cut(middle, "left", width, GAP);
    const [right, rest] = cut(between, "right", width, GAP);
    (below ?? [left, right]).forEach((room, side) => {
      const zones = this.worthShowing(corners.filter((_, index) => index % 2 === side));
      const isPile = zones.every(isHeap);
      const most = Math.min(this.handHeight * (isPile ? 0.85 : 0.6), room.width / 1.3);
      const fitting = Math.min(most, room.height / Math.max(1, zones.length) - GAP - LIFT);
      // On a very low table, what is only there to be looked at gives way.
      const isNeeded = this.scene.loose || zones.some(isHeap);
      if (fitting < SMALLEST_PIECE && !isNeeded) return;
      const height = Math.max(fitting, SMALLEST_PIECE);
      const [foot] = cut(room, "bottom", zones.length * (height + GAP));
      let column = below ? foot : centred(room, room.width, foot.height);
      for (const zone of zones) {
        let place: Box;
        [place, column] = cut(column, "top", height, GAP);
        this.row([zone], place, height, 0, true);
      }
    });
    return below ? middle : rest;
  }

  private fillMiddle(room: Box, stations: Station[]) {
    const { boards, chain, middle, tricks } = this.roles;
    const shares = boards.length > 0 || !!chain || tricks.length > 0;
    const [strip, rest] = shares
      ? cut(room, "bottom", middle.length ? Math.min(80, room.height / 4) : 0, GAP)
      : [room, room];
    const abreast = (strip.width / Math.max(1, middle.length) - 14) / this.widthAt(1);
    const height = Math.min(this.handHeight * 1.2, strip.height * (shares ? 1 : 0.8), abreast);
    this.row(middle, strip, height, 14, true);
    if (chain) this.layChain(chain, rest);
    sideBySide(rest, Array(boards.length).fill(rest.width), GAP).forEach((box, index) => {
      const board = boards[index];
      if (board) this.layBoard(board, box);
    });
    if (!this.featured()) this.layTrick(rest, stations);
  }

  private layTrick(room: Box, stations: Station[]) {
    const apart = stations.length > 3 ? 1.02 : 0.62;
    const abreast = stations.length > 2 ? 1.3 + 2 * apart : 1.3;
    const height = Math.min(
      this.handHeight,
      room.height / 2.3,
      room.width / abreast / this.widthAt(1),
    );
    const width = this.widthAt(height);
    for (const zone of this.roles.tricks) {
      const bearing = stations.find(({ seat }) => seat === zone.owner)?.bearing ?? 0;
      const [sin, cos] = [Math.sin((bearing * Math.PI) / 180), Math.cos((bearing * Math.PI) / 180)];
      const { x, y } = centred(room, width, height);
      const box = { x: x - sin * width * apart, y: y + cos * height * 0.54, width, height };
      this.add(zone, box, height, { bare: !this.scene.loose, lay: stood(box, -TILT * sin) });
    }
  }

  private layBoard(board: Zone, room: Box) {
    const { module, portrait, you } = this.scene;
    const planned = plan(module, [board.id], portrait);
    const plots = board.turned_for?.includes(you ?? -1) ? fromFarSide(planned) : planned;
    const whole = union(plots);
    const scale = Math.min(room.width / whole.width, room.height / whole.height, 2.5);
    const sizes = plots.flatMap(({ zone }) => this.piecesIn(zone)).map((p) => bodyOf(module, p));
    if (sizes.some((body) => sizeOf(body).height * scale < SMALLEST_PIECE) && scale < 0.6) {
      this.maps.push({ zone: board.id, box: room });
      return;
    }
    const origin = centred(room, whole.width * scale, whole.height * scale);
    for (const { x, y, width, height, stretch, ...plot } of plots) {
      this.plots.push({
        ...plot,
        x: origin.x + (x - whole.x) * scale,
        y: origin.y + (y - whole.y) * scale,
        width: width * scale,
        height: height * scale,
        stretch: { x: stretch.x * scale, y: stretch.y * scale },
        scale,
      });
    }
  }

  private layChain(chain: Zone, room: Box) {
    const { module } = this.scene;
    const arms = module.zones.filter(({ parent }) => parent === chain.id);
    const endsIn = (zone: Zone) =>
      this.piecesIn(zone).map((piece): Ends => bodyOf(module, piece)?.ends ?? ["", " "]);
    const [first] = endsIn(chain);
    const most = Math.round(this.widthAt(this.handHeight * 0.75));
    const { unit, ...laid } = layChain(inset(room, 8), first, arms.map(endsIn), most);
    const opening = centred(room, 2 * unit + 8, 2 * unit + 8);
    this.add(chain, first ? room : opening, 2 * unit, {
      bare: !!first,
      lay: layAt(() => laid.first),
    });
    arms.forEach((arm, index) => {
      const links = laid.arms[index] ?? [];
      const next = links.at(-1);
      if (!next || !(first || this.piecesIn(arm).length)) return;
      const [width, height] = next.turn % 180 ? [2 * unit, unit] : [unit, 2 * unit];
      const place = centred({ ...next, width: 0, height: 0 }, width, height);
      this.add(arm, place, 2 * unit, { caption: true, lay: layAt((at) => links[at]) });
    });
  }
}

function layAt(placeOf: (index: number) => Partial<Placed> | undefined): Plot["lay"] {
  return (sprites) => {
    for (const [index, sprite] of sprites.entries()) Object.assign(sprite, placeOf(index));
  };
}

/** In the middle of a box, turned, each a little off the one before. */
function stood(box: Box, turn: number): Plot["lay"] {
  const { x, y } = centreOf(box);
  return layAt((index) => ({ x: x + index * 8, y, turn }));
}
