import { texts as tracking } from "texts:beltrain/companion";
import { texts } from "texts:beltrain/ledger";
import { texts as companionTexts } from "texts:companion";
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Outgoing } from "../../../../companion/Outgoing";
import { ToolContext } from "../../../../companion/Tools";
import { listOf } from "../../../../i18n/language";
import { useKeptFocus } from "../../../../play/ActionBar";
import { Button, IconButton } from "../../../../ui/Button";
import { SeatBadge } from "../../../../ui/SeatBadge";
import { useBook } from "./book";
import { Creditors, DebtWalk, OpenDebt } from "./Debts";
import { Inspector, Landing } from "./Landing";
import { Purchase } from "./Purchase";
import { StartingToken, TieBreak } from "./Questions";
import { RoundEnd } from "./RoundEnd";
import type { Going, Task } from "./task";
import { Verdict } from "./Verdict";

export function LedgerPad() {
  const [{ unknown, winners, tied, unstarted }, { session, nameOf }] = useBook();
  const open = useContext(ToolContext);
  const [starter] = unstarted;
  const t = texts();
  if (unknown) return <Asking question={session.online.value ? t.catchingUp : t.cannotTell} />;
  if (winners.length > 0)
    return <Asking question={t.willWin({ names: listOf(winners.map(nameOf)) })} />;
  if (tied.length > 0) {
    return (
      <Asking question={t.whoIsRichest}>
        <TieBreak />
      </Asking>
    );
  }
  if (starter === undefined) return <Lookups />;
  return (
    <Asking question={tracking().ask.token({ name: nameOf(starter) })}>
      <StartingToken seat={starter} />
      <Button icon="edit" onClick={() => open("correct")}>
        {tracking().alreadyPlaying}
      </Button>
    </Asking>
  );
}

function Asking({ question, children }: { question: string; children?: ComponentChildren }) {
  const [, { view }] = useBook();
  return (
    <section class="real-pad btr-ledger" aria-label={companionTexts().pad} data-seq={view.seq}>
      <Outgoing />
      <div class="real-prompt">
        <p role="status">{question}</p>
      </div>
      {children}
    </section>
  );
}

/** The names never leave the foot of the screen, so a verdict needs no tap to put it away. */
function Lookups() {
  const [{ players, owing }, { view, nameOf }] = useBook();
  const [task, go] = useState<Task>(null);
  const element = useKeptFocus();
  const t = texts();
  const seats = players.flatMap(({ out }, seat) => (out ? [] : [seat]));
  const busy = task ? task.seat : owing?.seat;
  const heading = task?.kind === "round" ? t.roundEnd : busy === undefined ? t.who : nameOf(busy);
  return (
    <section
      ref={element}
      class="real-pad btr-ledger"
      aria-label={companionTexts().pad}
      data-seq={view.seq}
      data-busy={!!task}
    >
      <Outgoing />
      {!task && !owing && <Chores go={go} />}
      <div class="real-prompt">
        <p role="status">{heading}</p>
        {task && <IconButton icon="close" label={t.done} onClick={() => go(null)} />}
      </div>
      {(task || owing) && (
        <div key={JSON.stringify(task)} class="real-task stack">
          {task ? <Step task={task} go={go} /> : <OpenDebt />}
        </div>
      )}
      {task?.kind !== "round" && (
        <div class="btr-names">
          {seats.map((seat) => (
            <Button
              key={seat}
              data-seat={seat}
              aria-pressed={seat === busy}
              onClick={() => go({ kind: "landing", seat })}
            >
              <SeatBadge seat={seat} name={nameOf(seat)} />
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

function Chores({ go }: Going) {
  const [, { view }] = useBook();
  const open = useContext(ToolContext);
  const t = texts();
  return (
    <div class="real-buttons">
      {!view.undo && <Button onClick={() => open("correct")}>{t.countOrCatchUp}</Button>}
      <Button icon="rotate" onClick={() => go({ kind: "round" })}>
        {t.whoIsNext}
      </Button>
    </div>
  );
}

function Step({ task, go }: { task: NonNullable<Task> } & Going) {
  switch (task.kind) {
    case "landing":
      return <Landing seat={task.seat} go={go} />;
    case "inspector":
      return <Inspector seat={task.seat} go={go} />;
    case "creditor":
      return <Creditors seat={task.seat} go={go} />;
    case "verdict":
      return <Verdict {...task} go={go} />;
    case "purchase":
      return <Purchase {...task} go={go} />;
    case "debt":
      return <DebtWalk debt={task} go={go} />;
    case "round":
      return <RoundEnd go={go} />;
  }
}
