/** Which pieces and zones the legal steps concern. */

import type { Choice, MatchView, Piece } from "../protocol/match";

function concerns({ source, face, target }: Choice, piece: Piece): boolean {
  const elsewhere = !!target && target !== piece.zone;
  const named = source ? source === piece.zone : !!face;
  return elsewhere && named && (!face || face === piece.face);
}

export function movable({ choices }: MatchView, pieces: readonly Piece[]): string[] {
  const lit = pieces.filter((piece) => choices.some((choice) => concerns(choice, piece)));
  return lit.map(({ id }) => id);
}

export function targetsOf({ choices }: MatchView, [piece]: Piece[]): string[] {
  return choices.flatMap((choice) => (piece && concerns(choice, piece) && choice.target) || []);
}
