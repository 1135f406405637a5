import { texts } from "texts:free";
import { HintButton } from "../coach/HintButton";
import { listOf } from "../i18n/language";
import { about, say } from "../i18n/messages";
import { choicesOf, movable } from "../play/choices";
import { Result } from "../play/end/Result";
import { Steps } from "../play/Steps";
import { useTable } from "../playback/table";
import type { Message } from "../protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import type { TableStore } from "./store";
import { TakeBack } from "./TakeBack";

/** What the rules have to say: whose turn it is and what is due, or what was done against them. */
export function Assist({ store }: { store: TableStore }) {
  return (
    <section class="free-assist" aria-label={texts().assist.title}>
      {store.view.departures.length > 0 ? <Departures store={store} /> : <Turn store={store} />}
      <Scores />
    </section>
  );
}

function Scores() {
  const { view, nameOf } = useTable<{ scores?: number[] }>();
  const scores = view.game?.scores;
  if (!Array.isArray(scores)) return null;
  return (
    <ul class="free-scores plain-list" aria-label={texts().assist.scores}>
      {scores.map((score, seat) => (
        <li key={seat}>
          <SeatBadge seat={seat} name={nameOf(seat)} /> <b>{score}</b>
        </li>
      ))}
    </ul>
  );
}

/** With more steps than this, those that a lit piece stands for get no button. */
const FEW_STEPS = 4;

function Turn({ store }: { store: TableStore }) {
  const { view, choices, nameOf, say, session } = useTable<{ prompt?: Message | null }>();
  const { waiting, winners, you, by_chance, game } = view;
  const words = texts().assist;
  const names = (seats: number[]) => listOf(seats.map((seat) => nameOf(seat)));
  const yours = you !== null && waiting.includes(you);
  const lit = movable(store.pieces, view.choices).flatMap((piece) =>
    choicesOf(view.choices, piece),
  );
  const buttons = choices.filter((choice) => choices.length <= FEW_STEPS || !lit.includes(choice));

  function status(): string {
    if (winners.length) return words.won({ names: names(winners), count: winners.length });
    if (yours) return game?.prompt ? say(game.prompt) : words.yourTurn;
    return waiting.length ? words.waitingFor({ names: names(waiting) }) : "";
  }

  return (
    <>
      <div class="free-turn">
        <p>
          {(winners.length ? winners : yours ? [you] : waiting).map((seat) => (
            <SeatBadge key={seat} seat={seat} />
          ))}
          {status()}
        </p>
        {yours && !by_chance && choices.length > 0 && (
          <Button icon="robot" onClick={() => session.send({ type: "delegate" })}>
            {words.delegate}
          </Button>
        )}
        {!by_chance && choices.length > 0 && <HintButton />}
      </div>
      {winners.length > 0 ? <Result /> : <Steps choices={buttons} />}
      {buttons.length === 0 && choices.length > 0 && <p class="soft">{words.moveLit}</p>}
    </>
  );
}

function Departures({ store }: { store: TableStore }) {
  const { view, session, module } = store;
  const reader = { module, you: view.you, nameOf: session.nameOf };
  const words = texts().assist;
  return (
    <div class="free-departures paper">
      <div role="alert">
        <h2>
          <Icon name="warning" /> {words.departed}
        </h2>
        <ul class="plain-list">
          {view.departures.slice(-3).map(({ seat, reason, deed }) => (
            <li>
              {deed && <SeatBadge seat={seat} />} {deed && <b>{store.say(deed)}</b>}{" "}
              {say(about(reader, seat), reason)}
            </li>
          ))}
        </ul>
        {view.problem && (
          <p class="free-problem">
            {words.cannotKeep} {store.say(view.problem)}
          </p>
        )}
      </div>
      {store.mayAct && (
        <div class="cluster">
          <TakeBack store={store} />
          <Button
            kind="primary"
            icon="check"
            disabled={!!view.problem}
            onClick={() => session.send({ type: "keep" })}
          >
            {words.keep}
          </Button>
        </div>
      )}
    </div>
  );
}
