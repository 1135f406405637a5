/** Lays out a table whose middle is a map to pan and zoom, with each seat's zones by its name. */

import type { Plot, Size } from "../board";
import {
  bodyOf,
  CARD,
  centreOf,
  isArea,
  isHeap,
  meldLines,
  middleOfZone,
  sizeOf,
  union,
} from "../board";
import type { Box, Module, Zone } from "../protocol";
import { centred, cut, inset } from "./boxes";
import type { Scene, TablePlan } from "./plan";
import { rolesOf } from "./roles";
import { seatRound } from "./stations";

const BETWEEN = 3;
/** How much of a line of melds shows above the next, in card heights. */
const LINE = 0.52;
const MOST_LINES = 3;
/** From this width on, a shelf has room for the backs of a hand. */
const ROOMY = 280;
const MARGIN = 8;
const SMALLEST = 0.85;
/** At first the map is shown no larger than this. */
const CLOSEST = 1.2;

export function planRoundMap(scene: Scene, map: Zone): TablePlan {
  const { module, zones, size, order, you } = scene;
  const { beside } = rolesOf(module, you ?? 0, true);
  const usual = module.faces.find(({ back }) => back);
  const card = usual ? sizeOf(usual) : CARD;
  const crowding = order.length > 5 ? 0.8 : 1;
  const height = Math.max(40, Math.min(76, size.height * 0.135, size.width * 0.16) * crowding);
  const scale = Math.min(1, height / card.height, height / card.width);
  const one = { width: card.width * scale, height: card.height * scale };
  const piecesIn = ({ id }: Zone) => zones.get(id) ?? [];

  /** Piles and hands take what they need, and the other zones share the rest by their widths. */
  function shelved(seat: number, room: number): [Zone, number][] {
    const all = beside(seat);
    const isAlone = all.every(({ kind }) => kind === "hand");
    const shown = all.filter(({ kind }) => kind !== "hand" || isAlone || room >= ROOMY);
    const fixed = (zone: Zone) =>
      isHeap(zone) ? one.width : zone.kind === "hand" && !isAlone ? one.width * 1.7 : 0;
    const left = shown.reduce((sum, zone) => sum - fixed(zone) - BETWEEN, room + BETWEEN);
    const wish = (zone: Zone) => (fixed(zone) ? 0 : middleOfZone(module, zone).x);
    const share = left / shown.reduce((sum, zone) => sum + wish(zone), 0);
    const widths = shown.map((zone) => fixed(zone) || Math.max(one.width, share * wish(zone)));
    const total = widths.reduce((sum, width) => sum + width, 0);
    const squeeze = Math.min(1, (room - BETWEEN * (shown.length - 1)) / total);
    return shown
      .map((zone, index): [Zone, number] => [zone, (widths[index] ?? 0) * squeeze])
      .sort(([a], [b]) => Number(b.kind === "hand") - Number(a.kind === "hand"));
  }

  function shelf(seat: number, room: number): number {
    const lines = shelved(seat, room).map(([zone, width]) =>
      zone.melds ? meldLines(module, piecesIn(zone), (width - 6) / one.width, seat === you) : 1,
    );
    const more = Math.min(Math.max(...lines), MOST_LINES) - 1;
    return lines.length && one.height * (1 + more * LINE) + 4;
  }

  const table = inset({ x: 0, y: 0, ...size }, 4);
  const widths = { plate: size.width < 500 ? 104 : 150, own: 720, rival: 560 };
  const ring = seatRound(table, { order, bottom: you ?? 0, shelf, broad: true, widths });
  const plots = ring.stations.flatMap(({ seat, shelf: whole }) => {
    let rest = whole;
    return shelved(seat, whole.width).map(([zone, width]): Plot => {
      let box: Box;
      [box, rest] = cut(rest, "left", width, BETWEEN);
      const isHand = zone.kind === "hand";
      if (isHand || isHeap(zone)) box = centred(box, width, Math.min(box.height, one.height));
      const own = middleOfZone(module, zone);
      const stretch = { x: box.width / 2 / own.x, y: box.height / 2 / own.y };
      // Tokens keep their places in a narrow area, so they must shrink with it.
      const kinds = new Set(piecesIn(zone).map((piece) => bodyOf(module, piece)?.kind));
      const isTray = isArea(zone) && !zone.melds && kinds.size === 1 && kinds.has("token");
      const fitted = isTray ? Math.min(1, stretch.x, stretch.y) : scale;
      // It is drawn as a zone on the cloth, and not as a map of its own.
      return { zone: { ...zone, parent: map.id }, ...box, stretch, scale: fitted, bare: isHand };
    });
  });
  const opening = openingOf(module, map, card, ring.middle);
  return { plots, stations: ring.stations, maps: [{ zone: map.id, box: ring.middle, opening }] };
}

/** The common zones and the spot to which cards are played, in the shape of the frame. */
function openingOf(module: Module, map: Zone, card: Size, frame: Size): Box | undefined {
  const common = module.zones.flatMap(({ parent, box }) => (parent === map.id && box) || []);
  if (common.length === 0 || map.pictures) return undefined;
  const played = centred(
    { ...middleOfZone(module, map), width: 0, height: 0 },
    card.width,
    card.height,
  );
  const fitting = ({ width, height }: Size) => Math.min(frame.width / width, frame.height / height);
  const whole = inset(union([...common, played]), -MARGIN);
  // Where room is short the piles come first, and the view widens once a card is played.
  const used = fitting(whole) < SMALLEST ? inset(union(common), -MARGIN) : whole;
  const closest = (CLOSEST * CARD.height) / Math.max(CARD.height, card.height / 2);
  const scale = Math.min(used === whole ? closest : SMALLEST, fitting(used));
  return centred(
    { ...centreOf(used), width: 0, height: 0 },
    frame.width / scale,
    frame.height / scale,
  );
}
