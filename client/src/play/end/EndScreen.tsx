import { texts } from "texts:play";
import { lookUp } from "../../i18n/messages";
import { useExits } from "../../playback/exits";
import { Plot } from "../../playback/Plot";
import { endsDeal } from "../../playback/playback";
import { useTable } from "../../playback/table";
import type { Message } from "../../protocol";
import { useRequest } from "../../session/useRequest";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { SeatName } from "../SeatName";
import { Reasons, ScoreTable } from "../sheet/ScoreTable";
import { winnersInWords } from "../winners";
import "./end.css";

interface Outcome {
  rounds: Message[];
  ending: Message[];
  order: number[];
}

export function EndScreen({ onClose, onReview }: { onClose(): void; onReview?(): void }) {
  const table = useTable();
  const { session, module, view, say } = table;
  const exits = useExits();
  const { value: result, failure } = useRequest(() => session.get<Outcome>("result"), [session]);
  const history = result?.rounds.map(({ values }) => values?.scores as number[]) ?? [];
  const lastDeal = result?.ending.find(endsDeal);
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
  const title = winnersInWords(table);
  return (
    <Dialog title={title} class="play-end" actions={buttons} onClose={onClose}>
      {lastDeal && <Reasons event={lastDeal} />}
      {!lastDeal && !!result?.ending.length && <p>{result.ending.map(say).join(" ")}</p>}
      <Standings scores={history.at(-1)} order={result?.order} />
      {lastDeal && history.length > 1 && <ScoreTable rounds={result?.rounds ?? []} />}
      {history.length > 1 && <Plot history={history} caption={caption} stressed={view.winners} />}
      {!result && !failure && <div class="play-plot-awaited" />}
      {onReview && (
        <Button icon="hint" onClick={onReview}>
          {words.reviewHelp}
        </Button>
      )}
    </Dialog>
  );
}

function Standings({ scores, order }: { scores?: number[]; order?: number[] }) {
  const { view, game } = useTable();
  const won = (seat: number) => view.winners.includes(seat);
  const others = view.room.seats.map((_, seat) => seat).filter((seat) => !won(seat));
  const seats = order ?? [...view.winners, ...others];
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
