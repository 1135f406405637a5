/** Ties events to the people who sat in the chairs when they happened. */

import { seatName } from "../i18n/terms";
import type { LogEntry, Message, Module, Seat, Signature, Update } from "../protocol";

export const signatureOf = ({ name, kind }: Seat): Signature => name || (kind === "ai" ? null : "");

/** An update, or a page of them or of the log. */
export type Told = Partial<Update & LogEntry & { entries: LogEntry[]; updates: Update[] }>;

/** Gives each event its `formerName`. `seats` is asked for the chairs whenever one is read. */
export function sign(told: Told, seats: () => Seat[], module: Module): void {
  const { names, events = [], frames = [], entries = [], updates = [] } = told;
  for (const each of [...entries, ...updates]) sign(each, seats, module);
  if (!names) return;
  const formerName: Message["formerName"] = (seat) => {
    const [then, now] = [names[seat], seats()[seat]];
    if (then === undefined || (now && signatureOf(now) === then)) return undefined;
    const chair = { name: then ?? "", kind: then === null ? "ai" : "human" } as const;
    return seatName({ [seat]: chair }, seat, module);
  };
  const all: Message[] = [...events, ...frames.flatMap((frame) => frame.events ?? [])];
  for (const event of all) {
    event.formerName = formerName;
  }
}
