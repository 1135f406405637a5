import { bodyOf, FaceImage, pieceName, sizeOf } from "../../board";
import { localise } from "../../i18n/language";
import type { Piece } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import type { Desk } from "../desk";

export function Enlarged({ desk, piece }: { desk: Desk; piece: Piece }) {
  const face = bodyOf(desk.module, piece);
  const { width, height } = sizeOf(face);
  return (
    <Dialog title={pieceName(desk.module, piece)} onClose={desk.close}>
      <div class="free-enlarged" style={{ "--shape": String(width / height) }}>
        <FaceImage module={desk.module} face={piece} />
      </div>
      {face?.text && <p class="free-prose">{localise(face.text)}</p>}
      {Object.entries(face?.markers ?? {}).map(([name, value]) => (
        <p key={name} class="soft">
          {name}: {value}
        </p>
      ))}
    </Dialog>
  );
}
