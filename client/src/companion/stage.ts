import { computed } from "@preact/signals";
import { genericClient } from "../play/generic";
import { Playback } from "../play/playback";
import type { Stage } from "../play/table";
import type { View } from "../protocol/table";
import type { Session } from "../session/session";

/** The real pieces have already moved, so there is nothing to act out. */
const game = { ...genericClient, tempo: () => ({ lead: 0, rest: 0 }) };

/** Lets the online table's components work here, addressing `you` and not the acting seat. */
export function stageFor(live: Session, you: number | null): Stage {
  const addressed = (view: View) => ({ ...view, you });
  const changed: Pick<Session, "view" | "onChange"> = {
    view: computed(() => addressed(live.view.value)),
    onChange: (listener) =>
      live.onChange((change) => listener({ ...change, view: addressed(change.view) })),
  };
  const session: Session = Object.assign(Object.create(live), changed);
  return { session, game, playback: new Playback(session, game) };
}
