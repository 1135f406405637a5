import { texts } from "texts:free";
import { Dialog } from "../../ui/Dialog";
import type { Desk } from "../desk";
import { Gallery } from "./Gallery";

/** Every face of the module that is a piece in its own right. */
export function Catalogue({ desk, onChoose }: { desk: Desk; onChoose(face: string): void }) {
  const { faces } = desk.module;
  const parts = new Set(faces.flatMap(({ back, sides = [] }) => [back, ...sides]));
  const samples = faces
    .filter(({ id, back }) => back || !parts.has(id))
    .map(({ id }) => ({ id, face: id, zone: "" }));
  return (
    <Dialog title={texts().acts.addPiece} onClose={desk.close} wide>
      <Gallery
        module={desk.module}
        pieces={samples}
        onChoose={({ id }) => {
          desk.close();
          onChoose(id);
        }}
      />
    </Dialog>
  );
}
