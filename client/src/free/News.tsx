import { useEffect, useState } from "preact/hooks";
import type { Message } from "../protocol/match";
import type { Desk } from "./desk";

const LINES = 2;

/** The last things that happened, fading over the map where there is no room for the log. */
export function News({ desk }: { desk: Desk }) {
  const [news, setNews] = useState<{ serial: number; events: Message[] }>({
    serial: 0,
    events: [],
  });
  useEffect(
    () =>
      desk.session.onChange(({ view, frames }) => {
        const events = frames?.flatMap((frame) => frame.events ?? []) ?? [];
        const played = events.filter(({ key }) => !key.startsWith("room."));
        if (played.length) setNews({ serial: view.seq, events: played.slice(-LINES) });
      }),
    [desk],
  );
  return (
    <div key={news.serial} class="free-news" aria-hidden="true">
      {news.events.map((event) => (
        <p>{desk.say(event)}</p>
      ))}
    </div>
  );
}
