/** Which pieces and zones the legal steps concern. */

import type { Choice, Piece, View } from "../protocol";

function concerns({ source, face, target }: Choice, piece: Piece): boolean {
  const elsewhere = !!target && target !== piece.zone;
  const named = source ? source === piece.zone : !!face;
  return elsewhere && named && (!face || face === piece.face);
}

export function stepsWith({ choices }: View, piece: Piece): Choice[] {
  return choices.filter((choice) => concerns(choice, piece));
}

export function movable(view: View, pieces: readonly Piece[]): Piece[] {
  return view.choices.length ? pieces.filter((piece) => stepsWith(view, piece).length > 0) : [];
}

export function targetsOf(view: View, [piece]: Piece[]): string[] {
  return piece ? stepsWith(view, piece).flatMap(({ target }) => target ?? []) : [];
}
