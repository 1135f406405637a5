import { companionPanels } from "found:companions";
import { texts } from "texts:companion";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { TableContext } from "../playback/table";
import type { View } from "../protocol";
import type { AtTable } from "../room/props";
import { lazy } from "../ui/lazy";
import { Ending } from "./Ending";
import { Corrector } from "./generic/Corrector";
import { Overview } from "./generic/Overview";
import { Pad } from "./generic/Pad";
import { isScorecard } from "./ledger/book";
import { EntryPad } from "./ledger/EntryPad";
import { ScoreCorrector } from "./ledger/ScoreCorrector";
import { ScoreSheet } from "./ledger/ScoreSheet";
import { nameEntry } from "./ledger/words";
import { News } from "./News";
import { OutgoingContext } from "./Outgoing";
import { JoinCorner, RoleQuestion } from "./Phones";
import type { GamePanels, Panels } from "./panels";
import { usePreloadedFaces } from "./preload";
import { mayEnter, readerOf, useRole } from "./role";
import { servicesFor } from "./services";
import { type Tool, ToolContext, Tools } from "./Tools";
import { aloud, maySpeak, useVoice } from "./voice";
import { useWakeLock } from "./wakeLock";
import "./companion.css";
import "./ledger/ledger.css";

const TRACKING: Panels = {
  Overview,
  Pad,
  Corrector,
  retell: (all) => all,
  articles: () => [],
  nameEntry,
};

function genericPanels({ room, game }: View): Panels {
  if (!room.ledger) return TRACKING;
  const Corrector = isScorecard(game) ? ScoreCorrector : null;
  return { ...TRACKING, Overview: ScoreSheet, Pad: EntryPad, Corrector };
}

const withOwnPanels = new Map(
  [...companionPanels].map(([id, load]) => [
    id,
    lazy<AtTable>(async () => {
      const own = await load();
      return ({ session }) => <Screen session={session} own={own} />;
    }),
  ]),
);

/** The screen of a table that follows a physical game. */
export function Companion({ session }: AtTable) {
  const Own = withOwnPanels.get(session.module.id);
  return Own ? <Own session={session} /> : <Screen session={session} own={{}} />;
}

function Screen({ session, own }: AtTable & { own: GamePanels }) {
  const { room, winners } = session.view.value;
  const panels = {
    ...genericPanels(session.view.value),
    ...own[room.ledger ? "ledger" : "tracking"],
  };
  const [role, setRole] = useRole(session);
  const [tool, open] = useState<Tool | null>(null);
  const reader = readerOf(session, role);
  const services = useMemo(() => servicesFor(session, reader, panels.foresee), [session, reader]);
  useLayoutEffect(() => services.start(), [services]);
  useWakeLock();
  useVoice();
  usePreloadedFaces(session.module);

  if (role === null) return <RoleQuestion session={session} role={role} onChange={setRole} />;
  const scoreboard = role === "scoreboard";
  const entering = mayEnter(session) && !scoreboard;
  return (
    <TableContext.Provider value={services}>
      <ToolContext.Provider value={open}>
        <div class="real" data-scoreboard={scoreboard}>
          <Tools {...{ session, panels, role, setRole, entering, tool }} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
          <section class="real-overview" aria-label={texts().overview} tabIndex={0}>
            <panels.Overview entering={entering} />
          </section>
          <News
            retell={panels.retell}
            mayUndo={entering}
            spoken={aloud.value && maySpeak(session)}
          />
          {scoreboard && <JoinCorner session={session} />}
          <OutgoingContext.Provider value={{ session, nameEntry: panels.nameEntry }}>
            {winners.length > 0 ? (
              <Ending mayRematch={entering && session.seats.value.length > 0} />
            ) : (
              entering && <panels.Pad />
            )}
          </OutgoingContext.Provider>
        </div>
      </ToolContext.Provider>
    </TableContext.Provider>
  );
}
