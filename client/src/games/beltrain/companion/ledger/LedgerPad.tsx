import { useContext, useState } from "preact/hooks";
import { Kept } from "../../../../companion/Frame";
import { ToolContext } from "../../../../companion/Tools";
import { texts as companionTexts } from "../../../../companion/texts";
import { useKeptFocus } from "../../../../play/Dock";
import { Button, IconButton } from "../../../../ui/Button";
import { SeatBadge } from "../../../../ui/SeatBadge";
import { useBook } from "./book";
import { Creditors, DebtWalk, OpenDebt } from "./Debts";
import { Inspector, Landing } from "./Landing";
import { Purchase } from "./Purchase";
import { RoundEnd } from "./RoundEnd";
import type { Going, Task } from "./task";
import { texts } from "./texts";
import { Verdict } from "./Verdict";

/** The names never leave the foot of the screen, so a verdict needs no tap to put it away. */
export function LedgerPad() {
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
      {!task && !owing && <Chores go={go} />}
      <div class="real-prompt">
        <p role="status">{heading}</p>
        {task && <IconButton icon="close" label={t.done} onClick={() => go(null)} />}
      </div>
      <Kept />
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
