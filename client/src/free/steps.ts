/** Which pieces and zones the legal steps concern. */

import type { Choice, MatchView, Piece } from "../protocol/match";

function concerns({ source, face, target }: Choice, piece: Piece): boolean {
  const elsewhere = !!target && target !== piece.zone;
  const named = source ? source === piece.zone : !!face;
  return elsewhere && named && (!face || face === piece.face);
}

export function stepsWith({ choices }: MatchView, piece: Piece): Choice[] {
  return choices.filter((choice) => concerns(choice, piece));
}

export function movable(view: MatchView, pieces: readonly Piece[]): Piece[] {
  return view.choices.length ? pieces.filter((piece) => stepsWith(view, piece).length > 0) : [];
}

export function targetsOf(view: MatchView, [piece]: Piece[]): string[] {
  return piece ? stepsWith(view, piece).flatMap(({ target }) => target ?? []) : [];
}
