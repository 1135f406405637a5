import { texts as terms } from "texts:terms";
import { useEffect, useRef } from "preact/hooks";
import { titleOf } from "../../i18n/terms";
import type { TableSession } from "../../session/table";
import { useTitle } from "../../ui/title";
import { reportAttention } from "./attention";
import { awaitedSeats } from "./awaited";
import { allowSound, chime, notify, takeDownNotices } from "./signals";

/** After a shorter wait than this, the person is taken to be watching still. */
const ATTENTION_MS = 15_000;

/** Says "your turn" in the tab's title and, to whoever has looked away, by sound and notification. */
export function useTurnAlerts(session: TableSession): void {
  // Around a real table, people see whose turn it is.
  const awaited = awaitedSeats(session).length > 0 && session.view.value.room.chance !== "manual";
  const game = titleOf(session.module);
  const waitingSince = useRef(Date.now());
  useTitle(awaited && `● ${terms().yourTurn}`, game);
  useEffect(() => reportAttention(session), [session]);

  useEffect(() => {
    addEventListener("click", allowSound, { once: true });
    return () => removeEventListener("click", allowSound);
  }, []);

  useEffect(() => {
    if (!awaited) return;
    const address = location.href;
    const away = !document.hasFocus();
    if (away || Date.now() - waitingSince.current > ATTENTION_MS) chime();
    if (away) notify(terms().yourTurn, game);
    return () => {
      waitingSince.current = Date.now();
      takeDownNotices(address);
    };
  }, [awaited, game]);
}
