import { FaceImage, faceOf, isPlayingCard, pieceName, sizeOf } from "../board";
import { localise } from "../i18n/language";
import type { TableStore } from "./store";

/** A piece that is this wide already is not worth hiding the table for. */
const LEGIBLE_PX = { tapped: 64, hovered: 160, token: 32 };
const MOST_BENEATH = 12;

/** A large picture of the piece under the mouse, in focus, or selected alone. */
export function Magnifier({ store }: { store: TableStore }) {
  const { module, selection, hovered } = store;
  const id = hovered.value ?? (selection.value.length === 1 ? selection.value[0] : null);
  const piece = id ? store.pieces.find((each) => each.id === id) : undefined;
  const face = faceOf(module, piece?.face);
  if (!piece || !face || face.kind === "board" || piece.locked) return null;
  const element = document.querySelector(`[data-piece="${CSS.escape(piece.id)}"]`);
  const box = element?.getBoundingClientRect();
  const isCard = (face.kind ?? "card") === "card";
  const byPrint = isCard && !isPlayingCard(face);
  const legible = LEGIBLE_PX[byPrint ? (hovered.value ? "hovered" : "tapped") : "token"];
  const beneath = hovered.value ? store.stackOf(piece).filter((each) => each !== piece) : [];
  const { width, height } = sizeOf(face);
  // A card that is drawn at under half its size has small print, however wide it is.
  const clear = box && box.width > Math.max(legible, byPrint ? width / 2 : 0);
  if (!box || (clear && !face.text && beneath.length === 0)) return null;
  const onLeft = box.x < innerWidth * 0.4;
  return (
    <figure
      class={`free-magnifier ${onLeft ? "right" : ""} ${isCard ? "" : "small"}`}
      style={{ "--shape": String(Math.min(1.4, width / height)) }}
      aria-hidden="true"
    >
      <FaceImage module={module} face={piece} />
      <figcaption>
        <b>{pieceName(module, piece)}</b>
        {face.image && localise(face.text)}
      </figcaption>
      <div class="free-beneath">
        {beneath
          .toReversed()
          .slice(0, MOST_BENEATH)
          .map((each) => (
            <FaceImage key={each.id} module={module} face={each} />
          ))}
      </div>
    </figure>
  );
}
