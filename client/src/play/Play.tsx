import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../session/session";
import { lazy } from "../ui/lazy";
import { Announcer } from "./Announcer";
import { Digest } from "./Digest";
import type { GameClient } from "./game";
import { perGame } from "./perGame";
import { Playback } from "./playback";
import { StageContext, useTable } from "./table";
import "./play.css";

const FreeTable = lazy(async () => (await import("../free/FreeTable")).FreeTable);
const DealSheet = lazy(async () => (await import("./sheet/DealSheet")).DealSheet, { quiet: true });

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
      <Screen />
      <Sheet />
      <Announcer />
    </StageContext.Provider>
  );
}

function Sheet() {
  const { playback } = useTable();
  const event = playback.sheet.value;
  return event && <DealSheet event={event} onClose={() => playback.closeSheet()} />;
}

function Screen() {
  const { session, view, game } = useTable();
  if (view.level === "enforce") return <game.Screen />;
  return (
    <>
      <FreeTable session={session} view={view} />
      <Digest floating />
    </>
  );
}
