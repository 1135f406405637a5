import { useEffect, useState } from "preact/hooks";
import { lookUp } from "../../i18n/messages";
import type { Message } from "../../protocol/match";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useExits } from "../exits";
import { eventsBetween } from "../journal";
import { SeatName } from "../SeatName";
import { useTable } from "../table";
import { texts } from "../texts";
import { Plot } from "./Plot";
import "./end.css";

export function EndScreen({ onClose, onReview }: { onClose(): void; onReview?(): void }) {
  const { module, view, you, nameOf, say } = useTable();
  const exits = useExits();
  const scored = useScoredEvents();
  const history = scored?.map(({ values }) => values?.scores as number[]) ?? [];
  const last = scored?.at(-1);
  const words = texts();
  const caption = lookUp(module, "scores") ?? words.scores;
  const buttons = exits && (
    <>
      <Button icon="home" onClick={exits.lobby}>
        {words.lobby}
      </Button>
      <Button icon="play" onClick={() => exits.replay()}>
        {words.replay}
      </Button>
      <Button kind="primary" icon="rotate" onClick={exits.rematch}>
        {words.rematch}
      </Button>
    </>
  );
  const title = words.winners(view.winners.map(nameOf), view.winners, you);
  return (
    <Dialog title={title} class="play-end" actions={buttons} onClose={onClose}>
      {last && <p>{say(last)}</p>}
      <Standings scores={history.at(-1)} />
      {history.length > 1 && <Plot history={history} caption={caption} stressed={view.winners} />}
      {!scored && <div class="play-plot-awaited" />}
      {onReview && (
        <Button icon="hint" onClick={onReview}>
          {words.reviewHelp}
        </Button>
      )}
    </Dialog>
  );
}

function Standings({ scores }: { scores?: number[] }) {
  const { view, game } = useTable();
  const won = (seat: number) => view.winners.includes(seat);
  // In some games the lowest score wins, and the winner's shows whether this is one.
  const best = scores?.[view.winners[0] ?? 0] ?? 0;
  const distance = (seat: number) => (won(seat) ? -1 : Math.abs((scores?.[seat] ?? 0) - best));
  const seats = view.room.seats.map((_, seat) => seat).sort((a, b) => distance(a) - distance(b));
  return (
    <ol class="play-standings plain-list">
      {seats.map((seat) => (
        <li key={seat} class={won(seat) ? "won" : undefined}>
          <SeatName seat={seat} />
          {won(seat) && (
            <span role="img" aria-label={texts().winner}>
              <Icon name="crown" />
            </span>
          )}
          <span class="play-standing">{game.Standing && <game.Standing seat={seat} />}</span>
          <b>{scores?.[seat]}</b>
        </li>
      ))}
    </ol>
  );
}

/** The game's events that carry `scores`, a number for each seat. */
function useScoredEvents(): Message[] | null {
  const { session } = useTable();
  const [events, setEvents] = useState<Message[] | null>(null);
  const online = session.online.value;
  useEffect(() => {
    eventsBetween(session, 0, session.view.peek().seq).then(
      (all) => setEvents(all.filter(({ values }) => Array.isArray(values?.scores))),
      // The result stands without its plot, which is asked for again on reconnecting.
      () => setEvents((known) => known ?? []),
    );
  }, [session, online]);
  return events;
}
