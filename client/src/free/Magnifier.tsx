import { FaceImage, faceOf, pieceName, sizeOf } from "../board";
import { localise } from "../i18n/language";
import type { Desk } from "./desk";

/** A tapped piece that is this wide already is not worth hiding the table for. */
const LEGIBLE_PX = 64;

/** A large picture of the piece under the mouse, in focus, or selected alone. */
export function Magnifier({ desk }: { desk: Desk }) {
  const { module, selection, hovered } = desk;
  const id = hovered.value ?? (selection.value.length === 1 ? selection.value[0] : null);
  const piece = id ? desk.pieces.find((each) => each.id === id) : undefined;
  const face = faceOf(module, piece?.face);
  if (!piece || !face || face.kind === "board" || piece.locked) return null;
  const element = document.querySelector(`[data-piece="${CSS.escape(piece.id)}"]`);
  const box = element?.getBoundingClientRect();
  if (!box || (box.width > LEGIBLE_PX && !face.text && !hovered.value)) return null;
  const onLeft = box.x < innerWidth * 0.4;
  const { width, height } = sizeOf(face);
  return (
    <figure
      class={`free-magnifier ${onLeft ? "right" : ""} ${(face.kind ?? "card") === "card" ? "" : "small"}`}
      style={{ "--shape": String(Math.min(1.4, width / height)) }}
      aria-hidden="true"
    >
      <FaceImage module={module} face={piece} />
      <figcaption>
        <b>{pieceName(module, piece)}</b>
        {face.image && localise(face.text)}
      </figcaption>
    </figure>
  );
}
