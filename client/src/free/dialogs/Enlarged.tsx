import { bodyOf, FaceImage, isPlayingCard, pieceName, sizeOf } from "../../board";
import { localise } from "../../i18n/language";
import type { Piece } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import type { TableStore } from "../store";

export function Enlarged({ store, piece }: { store: TableStore; piece: Piece }) {
  const face = bodyOf(store.module, piece);
  const { width, height } = sizeOf(face);
  // The name of a playing card says all of these, and in the reader's language.
  const said = face?.image && isPlayingCard(face) ? ["suit", "rank", "colour", "value"] : [];
  const markers = Object.entries(face?.markers ?? {}).filter(([name]) => !said.includes(name));
  return (
    <Dialog title={pieceName(store.module, piece)} onClose={store.close}>
      <div class="free-enlarged" style={{ "--shape": String(width / height) }}>
        <FaceImage module={store.module} face={piece} />
      </div>
      {face?.text && <p class="free-prose">{localise(face.text)}</p>}
      {markers.map(([name, value]) => (
        <p key={name} class="soft">
          {name}: {value}
        </p>
      ))}
    </Dialog>
  );
}
