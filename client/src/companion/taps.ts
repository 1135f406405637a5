import { useRef } from "preact/hooks";
import { useTable } from "../play/table";
import type { Command } from "../protocol/table";

/** The same tap again this soon, with the first unanswered, is a bouncing thumb. */
const BOUNCE_MS = 400;

/** Returns what sends one tap's commands. It never waits: the outbox keeps them in order. */
export function useTap(): (...commands: Command[]) => void {
  const { session } = useTable();
  const last = useRef({ tap: "", at: 0 });
  return (...commands) => {
    const now = { tap: JSON.stringify(commands), at: performance.now() };
    const repeated = now.tap === last.current.tap && now.at - last.current.at < BOUNCE_MS;
    if (repeated && session.pending.peek().length > 0) return;
    last.current = now;
    for (const command of commands) void session.send(command);
  };
}

export function useSteps(): (...steps: string[]) => void {
  const tap = useTap();
  return (...steps) => tap(...steps.map((step): Command => ({ type: "step", step })));
}
