/** Tap a piece, and then a place to move it there. */

import { faceOf, type Hit, isArea, isHeap, zoneOf } from "../board";
import { targetsOf } from "../play/choices";
import type { Piece, Zone } from "../protocol";
import type { TableStore } from "./store";

/** Whether a tap says where the selection is to go, and is not the choice of another piece. */
export function isDestination(store: TableStore, hit: Hit): boolean {
  const [lead] = store.movable;
  const zone = zoneOf(store.module, hit.zone);
  if (!lead || !zone || store.selected.some(({ id }) => id === hit.piece?.id)) return false;
  if (targetsOf(store.view.choices, lead).includes(zone.id)) return true;
  // Under rules, a stray tap must not become a departure from them.
  if (hit.adding || zone.endless || store.isRuled) return false;
  const elsewhere = store.movable.every((piece) => piece.zone !== zone.id);
  const target = hit.piece?.locked ? undefined : hit.piece;
  if (!target) return elsewhere || (isArea(zone) && !store.selecting.value);
  if (isArea(zone) && !zone.melds) return captures(store, lead, target);
  // Whoever taps a deck most likely wants a card from it.
  return elsewhere && !(isHeap(zone) && !target.face);
}

function captures({ module }: TableStore, piece: Piece, target: Piece): boolean {
  const [own, other] = [piece, target].map(({ face }) => faceOf(module, face)?.captured_to);
  return !!own && !!other && own !== other;
}

/** The zones to light for the selection: those of its legal steps, or where cards usually go. */
export function likelyPlaces(store: TableStore): string[] {
  const { view, module, hand } = store;
  const [lead] = store.movable;
  if (!lead || store.isRuled) return targetsOf(view.choices, lead);
  if (lead.zone !== hand?.id) return [];
  const isUsual = (zone: Zone) =>
    (zone.owner ?? view.you) === view.you && (zone.melds || (isHeap(zone) && zone.facing === "up"));
  return module.zones.filter(isUsual).map(({ id }) => id);
}
