import { texts } from "texts:companion";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FaceImage } from "../board";
import { useTable } from "../playback/table";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { type Latest, useLatest } from "./latest";
import type { Panels } from "./panels";
import { speak } from "./voice";
import { aiIsThinking, cardsIn, isOrder, tell } from "./words";

const FEW_LINES = 2;
const MANY_LINES = 6;

interface Props extends Pick<Panels, "retell"> {
  mayUndo: boolean;
  spoken: boolean;
}

/** What the last entry came to, and in large type what to move for an AI. */
export function News({ retell, mayUndo, spoken }: Props) {
  const table = useTable();
  const { session, view } = table;
  const latest = useLatest(session, retell);
  const lines = latest.events.map((event) => ({
    text: tell(table, event),
    order: isOrder(table, event),
    warning: !!event.values?.warning,
    cards: isOrder(table, event) ? cardsIn(table, event) : [],
  }));

  // A long report has the room that it needs until this phone enters something more.
  const [read, setRead] = useState<Latest>();
  const entering = session.pending.value.length > 0;
  useLayoutEffect(() => {
    if (entering) setRead(latest);
  }, [entering]);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollTo({ top: element.current.scrollHeight });
  }, [latest, read, view.seq]);

  const thinking = aiIsThinking(session.view.value);
  useEffect(() => {
    const orders = lines.filter(({ order }) => order).map(({ text }) => text);
    if (spoken && latest.live && !thinking && orders.length > 0) speak(orders.join(" "));
  }, [latest, thinking]);

  return (
    <div
      class="real-news paper"
      hidden={lines.length === 0}
      data-long={lines.length > FEW_LINES}
      data-unread={lines.length > MANY_LINES && read !== latest}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <section ref={element} aria-label={texts().news} aria-live="polite" tabIndex={0}>
        {lines.map(({ text, order, warning, cards }) => (
          <p class={warning ? "problem" : order ? "real-order" : undefined}>
            {cards.map((face) => (
              <span key={face} aria-hidden="true">
                <FaceImage module={table.module} face={face} />
              </span>
            ))}
            {warning && <Icon name="warning" />} {text}
          </p>
        ))}
      </section>
      {mayUndo && (
        <IconButton
          icon="undo"
          label={texts().undo}
          disabled={!view.undo}
          onClick={() => session.send({ type: "undo" })}
        />
      )}
    </div>
  );
}
