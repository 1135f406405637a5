import { computed } from "@preact/signals";
import { genericClient } from "../play/generic";
import { Playback } from "../playback/playback";
import type { TableServices } from "../playback/table";
import type { View } from "../protocol";
import type { Session } from "../session/session";
import type { Panels } from "./panels";

/** The real pieces have already moved, so there is nothing to act out. */
const game = { ...genericClient, tempo: () => ({ lead: 0, rest: 0 }) };

const overlaid = <Base extends object>(base: Base, changed: object): Base =>
  Object.assign(Object.create(base), changed);

/** Lets the online table's components work here, addressing `you` and not the acting seat. */
export function servicesFor(
  live: Session,
  you: number | null,
  foresee: Panels["foresee"],
): TableServices & { start(): () => void } {
  const addressed = (view: View) => ({ ...view, you });
  const changed: Pick<Session, "view" | "onChange"> = {
    view: computed(() => addressed(live.view.value)),
    onChange: (listener) =>
      live.onChange((change) => listener({ ...change, view: addressed(change.view) })),
  };
  const session = overlaid(live, changed);
  const playback = new Playback(session, game);
  if (!foresee) return { session, game, playback, start: () => playback.start() };
  const shown = computed(() => {
    const view = session.view.value;
    return { ...view, game: foresee(view.game, live.pending.value) };
  });
  const pacer = overlaid(playback.pacer, { shown });
  return { session, game, playback: overlaid(playback, { pacer }), start: () => playback.start() };
}
