import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FaceImage, faceName, faceOf } from "../board";
import { localise } from "../i18n/language";
import { useTable } from "../playback/table";
import { Dialog } from "../ui/Dialog";

/** Says what a piece does. `more` adds what is true of it at this table. */
export function useInspector() {
  const { module } = useTable();
  const [asked, setAsked] = useState<{ id: string; more?: ComponentChildren } | null>(null);
  const face = faceOf(module, asked?.id);
  return {
    open: (id: string, more?: ComponentChildren) => setAsked({ id, more }),
    dialog: face?.text && (
      <Dialog title={faceName(face)} onClose={() => setAsked(null)}>
        <div class="play-inspected">
          <FaceImage module={module} face={face.id} />
          <div class="stack">
            <p>{localise(face.text)}</p>
            {asked?.more}
          </div>
        </div>
      </Dialog>
    ),
  };
}
