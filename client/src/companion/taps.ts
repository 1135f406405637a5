import { useRef } from "preact/hooks";
import { useTable } from "../playback/table";
import type { Command, Failure } from "../protocol";
import type { Session } from "../session/session";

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

/** The steps of one tap are one command, which one undo takes back. */
export function useSteps(): (...steps: string[]) => void {
  const tap = useTap();
  return (step, ...more) => step && tap({ type: "step", step, ...(more.length > 0 && { more }) });
}

/** Resolves to the refusal, or to null once the command is stored, or is kept for lack of a line. */
export function sendOrKeep(session: Session, command: Command): Promise<Failure | null> {
  return new Promise((resolve) => {
    const stop = session.online.subscribe((online) => online || resolve(null));
    void session.send(command).then((answer) => {
      stop();
      resolve("error" in answer ? answer.error : null);
    });
  });
}
