/** Pieces and zones in words. They come from the seat's view, so they cannot name a secret. */

import { texts } from "texts:board";
import { localise } from "../i18n/language";
import { faceName } from "../i18n/names";
import type { Face, Module, Piece } from "../protocol";
import { faceOf } from "./plan";

export { faceName, type NameOf, zoneName } from "../i18n/names";

export function pieceName(module: Module, piece: Piece): string {
  const face = faceOf(module, piece.face);
  if (!face) return texts().hidden;
  if (piece.name) return piece.name;
  const side = faceOf(module, face.sides?.[piece.value ?? 0]);
  if (side) return `${faceName(face)}: ${faceName(side)}`;
  const number = numberOn(face, piece.value);
  return number === undefined ? faceName(face) : `${faceName(face)}: ${number}`;
}

/** What a counter, or a die with no sides of its own, reads. */
export function numberOn({ kind, sides }: Face, value = 0): number | undefined {
  if (kind === "counter") return value;
  return kind === "die" && !sides?.length ? value + 1 : undefined;
}

export function describe(module: Module, piece: Piece, count: number): string {
  const words = texts();
  const face = faceOf(module, piece.face);
  return [
    pieceName(module, piece),
    face?.name && !face.image && localise(face.text),
    piece.label,
    ...(piece.texts ?? []),
    piece.concealed && words.concealed,
    piece.face && piece.down && words.peeked,
    piece.rotation && words.turned({ degrees: Math.round(piece.rotation) }),
    piece.locked && words.locked,
    count > 1 && words.topOf({ count }),
  ]
    .filter(Boolean)
    .join(", ");
}
