/** What has happened since a person last entered something. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { LogEntry, Message } from "../protocol";
import type { Session } from "../session/session";
import type { Panels } from "./panels";
import { aiIsThinking, isAi } from "./words";

export interface Latest {
  events: Message[];
  /** It was seen to happen, and not read from the log afterwards. */
  live: boolean;
}

const ENTRIES_RECALLED = 20;

const ofTheGame = (events: Message[]) => events.filter(({ key }) => !key.startsWith("room."));

/** An AI's steps add to the news. A person's entry replaces it, once there is something to tell. */
export function useLatest(session: Session, retell: Panels["retell"]): Latest {
  const [latest, setLatest] = useState<Latest>({ events: [], live: false });

  useLayoutEffect(() => {
    let before = session.view.peek();
    let run: Message[] = [];
    let edition = 0;
    const publish = (live: boolean) => {
      const events = retell(run);
      if (events.length > 0) setLatest({ events, live });
    };
    const reload = async () => {
      const asked = ++edition;
      const events = await recall(session, retell);
      if (asked !== edition || !events) return;
      run = events;
      publish(false);
    };
    void reload();
    return session.onChange(({ view, frames }) => {
      const byAi = aiIsThinking(before);
      before = view;
      if (!frames) return void reload();
      const events = ofTheGame(frames.flatMap((frame) => frame.events ?? []));
      if (events.length === 0) return;
      edition += 1;
      run = byAi ? [...run, ...events] : events;
      publish(true);
    });
  }, [session]);

  return latest;
}

/** The log does not say who sent an entry, so AI seats' last steps are taken to belong together. */
async function recall(session: Session, retell: Panels["retell"]): Promise<Message[] | undefined> {
  const path = `log?limit=${ENTRIES_RECALLED}`;
  const page = await session.get<{ entries: LogEntry[] }>(path).catch(() => null);
  const told = page?.entries.map(({ events }) => ofTheGame(events));
  const entries = told?.filter((events) => retell(events).length > 0);
  const view = session.view.peek();
  const seatOf = (events?: Message[]) => events?.[0]?.values?.seat;
  const seat = seatOf(entries?.at(-1));
  const start = entries?.findLastIndex((events) => seatOf(events) !== seat) ?? 0;
  return entries?.slice(isAi(view, seat) ? start + 1 : -1).flat();
}
