import { computed, effect } from "@preact/signals";
import type { TableSession } from "../../session/table";
import { awaitedSeats } from "./awaited";

/** A page that nobody has touched for this long may be on a screen that nobody is at. */
const IDLE_MS = 5 * 60_000;
const EVENTS = ["visibilitychange", "focus", "blur", "pointerdown", "keydown"];

/** Tells the server whether somebody is looking, so that it sends notices only if not. */
export function reportAttention(session: TableSession): () => void {
  let touched = Date.now();
  let said: boolean | undefined;
  const report = () => {
    const looking = !document.hidden && document.hasFocus() && Date.now() - touched < IDLE_MS;
    if (looking !== said) session.attend(looking);
    said = looking;
  };
  const stir = () => {
    touched = Date.now();
    report();
  };
  const turn = computed(() => session.online.value && awaitedSeats(session).join());
  const stop = effect(() => {
    if (turn.value === false) return;
    said = undefined;
    report();
  });
  for (const event of EVENTS) addEventListener(event, stir, true);
  return () => {
    stop();
    for (const event of EVENTS) removeEventListener(event, stir, true);
  };
}
