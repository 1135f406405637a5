import { texts } from "texts:free";
import { Dialog } from "../../ui/Dialog";
import type { TableStore } from "../store";
import { Gallery } from "./Gallery";

/** Every face of the module that is a piece in its own right. */
export function Catalogue({
  store,
  onChoose,
}: {
  store: TableStore;
  onChoose(face: string): void;
}) {
  const { faces } = store.module;
  const parts = new Set(faces.flatMap(({ back, sides = [] }) => [back, ...sides]));
  const samples = faces
    .filter(({ id, back }) => back || !parts.has(id))
    .map(({ id }) => ({ id, face: id, zone: "" }));
  return (
    <Dialog title={texts().acts.addPiece} onClose={store.close} wide>
      <Gallery
        module={store.module}
        pieces={samples}
        onChoose={({ id }) => {
          store.close();
          onChoose(id);
        }}
      />
    </Dialog>
  );
}
