import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../session/session";
import { Announcer } from "./Announcer";
import type { GameClient } from "./game";
import { perGame } from "./perGame";
import { Playback } from "./playback";
import { StageContext } from "./table";
import "./play.css";

/** The table itself, in whatever height the page leaves it. */
export const Play = perGame<{ session: Session }>(({ session }) => session.module, PacedTable);

function PacedTable({ session, game }: { session: Session; game: GameClient }) {
  const stage = useMemo(
    () => ({ session, game, playback: new Playback(session, game) }),
    [session, game],
  );
  useLayoutEffect(() => stage.playback.start(), [stage]);
  return (
    <StageContext.Provider value={stage}>
      <game.Screen />
      <Announcer />
    </StageContext.Provider>
  );
}
