import { useState } from "preact/hooks";
import { type Hit, zoneOf } from "../../board";
import { useTable } from "../../play/table";
import { useSteps } from "../taps";

/** Lets a move on a board be entered as it was made: tap the piece, and then where it went. */
export function useMoving(entering: boolean) {
  const { module, view, choices } = useTable();
  const take = useSteps();
  const [pickedId, pick] = useState<string>();
  const moves = choices.filter(({ source = "", target }) => {
    const zone = zoneOf(module, source);
    return zone && target && zone.kind !== "hand";
  });
  if (!entering || view.by_chance || moves.length === 0) return {};

  const movesOf = (id: string | undefined) => {
    const piece = view.pieces.find((each) => each.id === id);
    return moves.filter(
      ({ source, face }) => piece && source === piece.zone && (!face || face === piece.face),
    );
  };
  const open = movesOf(pickedId);
  const onTap = ({ zone, piece }: Hit) => {
    // Where several steps lead to one place, only the pad's words tell them apart.
    const [move, ...others] = open.filter(({ target }) => target === (piece?.zone ?? zone));
    if (move && others.length === 0) take(move.step);
    pick(move || piece?.id === pickedId ? undefined : piece?.id);
  };
  return {
    onTap,
    lit: open.length > 0 ? [] : view.pieces.flatMap(({ id }) => (movesOf(id).length > 0 ? id : [])),
    selected: open.length > 0 && pickedId ? [pickedId] : [],
    litZones: open.flatMap(({ target }) => target ?? []),
  };
}
