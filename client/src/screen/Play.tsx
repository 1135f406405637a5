import { useLayoutEffect, useMemo } from "preact/hooks";
import { Announcer } from "../play/Announcer";
import type { GameClient } from "../playback/game";
import { Playback } from "../playback/playback";
import { TableContext, useTable } from "../playback/table";
import type { Session } from "../session/session";
import { lazy } from "../ui/lazy";
import { perGame } from "./perGame";
import "../play/play.css";

const FreeTable = lazy(async () => (await import("../free/FreeTable")).FreeTable);
const DealSheet = lazy(async () => (await import("../play/sheet/DealSheet")).DealSheet, {
  quiet: true,
});

/** The table itself, in whatever height the page leaves it. */
export const Play = perGame<{ session: Session }>(({ session }) => session.module, PacedTable);

function PacedTable({ session, game }: { session: Session; game: GameClient }) {
  const services = useMemo(
    () => ({ session, game, playback: new Playback(session, game) }),
    [session, game],
  );
  useLayoutEffect(() => services.playback.start(), [services]);
  return (
    <TableContext.Provider value={services}>
      <Screen />
      <Sheet />
      <Announcer />
    </TableContext.Provider>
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
  return <FreeTable session={session} view={view} />;
}
