/** The score pad: its sheet, the entry of a round, and its rules. */

import { texts as playTexts } from "texts:play";
import { texts } from "texts:turns";
import { useState } from "preact/hooks";
import { listOf } from "../../i18n/language";
import { NumberRow } from "../../play/sheet/NumberRow";
import { Paper, rowWords } from "../../play/sheet/Paper";
import { winnersInWords } from "../../play/winners";
import { useExits } from "../../playback/exits";
import { useTable } from "../../playback/table";
import type { Scoring, Sheet, TurnState } from "../../protocol";
import { useAction } from "../../session/useRequest";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/Form";
import { Checkbox, Choices, TextField } from "../../ui/fields";
import type { TableStore } from "../store";
import { SeatOrder } from "./SeatOrder";
import { withExtras } from "./turnState";

const MOST_POINTS = 1_000_000;

export function PadDialog({ store }: { store: TableStore }) {
  const table = useTable();
  const exits = useExits();
  const [task, setTask] = useState<"rules" | number | null>(null);
  const { view, mayPlay } = store;
  const { turn_state: turnState } = view;
  const back = () => setTask(null);
  if (!turnState) return null;
  if (!turnState.sheet)
    return mayPlay ? <Rules {...{ store, turnState }} onClose={store.close} /> : null;
  if (task === "rules") return <Rules {...{ store, turnState }} onDone={back} onClose={back} />;
  const sheet: Sheet = { ...turnState.sheet, unit: turnState.deal ? "deal" : "round" };
  if (task !== null)
    return <Entry {...{ store, sheet }} ended={turnState.ended} row={task} onClose={back} />;

  const t = texts().pad;
  const over = view.winners.length > 0;
  const { rows = [] } = sheet;
  const actions = (
    <>
      {mayPlay && <IconButton icon="settings" label={t.rules} onClick={() => setTask("rules")} />}
      {mayPlay && !over && (
        <Button kind="primary" icon="plus" onClick={() => setTask(rows.length)}>
          {t.enter}
        </Button>
      )}
      {over && exits && (
        <>
          <Button onClick={() => exits.replay()}>{playTexts().replay}</Button>
          <Button kind="primary" onClick={exits.rematch}>
            {playTexts().rematch}
          </Button>
        </>
      )}
    </>
  );
  const title = over ? winnersInWords({ ...table, view: withExtras(view) }) : t.title;
  return (
    <Dialog title={title} class="free-pad" actions={actions} onClose={store.close}>
      <Paper sheet={sheet} blank={rowWords(sheet).blank} onRow={mayPlay ? setTask : undefined} />
    </Dialog>
  );
}

interface EntryProps {
  store: TableStore;
  sheet: Sheet;
  ended: boolean;
  row: number;
  onClose(): void;
}

function Entry({ store, sheet, ended, row, onClose }: EntryProps) {
  const { rows = [], teams } = sheet;
  // As it was when this form opened, so that the server can tell if somebody else was first.
  const [was] = useState(rows[row]?.points);
  const isLatest = row >= rows.length - 1;
  const [typed, setTyped] = useState<(number | null)[]>(was ?? teams.map(() => null));
  const [last, setLast] = useState(ended && isLatest);
  const { busy, run } = useAction();
  const t = texts().pad;
  const words = rowWords(sheet);
  const write = (points: number[] | null) =>
    run(async () => {
      const answer = await store.session.send({ type: "score", round: row + 1, points, was, last });
      if ("seq" in answer || answer.error.code === "stale") onClose();
    });
  return (
    <FormDialog
      title={words.numbered({ number: row + 1 })}
      action={t.save}
      {...{ busy, onClose }}
      onSubmit={() => write(typed.map((each) => each ?? 0))}
    >
      {teams.map((seats, team) => (
        <NumberRow
          key={team}
          label={listOf(seats.map(store.session.nameOf))}
          seats={seats}
          minimum={-MOST_POINTS}
          maximum={MOST_POINTS}
          blank={0}
          value={typed[team] ?? null}
          onChange={(points) => setTyped(typed.with(team, points))}
        />
      ))}
      {isLatest && <Checkbox label={t.last} value={last} onChange={setLast} />}
      {was && (
        <Button icon="trash" disabled={busy} onClick={() => write(null)}>
          {words.remove({ number: row + 1 })}
        </Button>
      )}
    </FormDialog>
  );
}

interface RulesProps {
  store: TableStore;
  turnState: TurnState;
  onDone?(): void;
  onClose(): void;
}

function Rules({ store, turnState, onDone, onClose }: RulesProps) {
  const [scoring, setScoring] = useState<Scoring>(turnState.scoring ?? {});
  const [removing, setRemoving] = useState(false);
  const { busy, run } = useAction();
  const t = texts().pad;
  const seats = store.view.room.seats.length;
  const teams = ([2, 3, 4] as const).filter((count) => count < seats && seats % count === 0);
  const { teams: chosen = 0 } = scoring;
  const isBlank = !turnState.sheet?.rows?.length;
  const limit = (name: "target" | "rounds", label: string, max: number) => (
    <TextField
      label={label}
      type="number"
      inputMode="numeric"
      placeholder={t.noLimit}
      {...{ min: 1, max }}
      value={String(scoring[name] ?? "")}
      onChange={(text) => setScoring({ ...scoring, [name]: text ? Number(text) : undefined })}
    />
  );
  const save = async () => (await store.send({ type: "pad", scoring })) && onDone?.();
  if (removing) {
    const remove = () => store.send({ type: "pad", scoring: null });
    return (
      <Confirm title={t.putAway} action={t.putAway} onConfirm={remove} onClose={store.close}>
        <p>{t.putAwayHelp}</p>
      </Confirm>
    );
  }
  return (
    <FormDialog
      title={t.title}
      action={turnState.sheet ? t.save : t.start}
      {...{ busy, onClose }}
      onSubmit={() => run(save)}
    >
      <Choices<Scoring["best"]>
        label={t.winner}
        options={[
          { value: "high", label: t.high },
          { value: "low", label: t.low },
        ]}
        value={scoring.best ?? "high"}
        onChange={(best) => setScoring({ ...scoring, best })}
      />
      {limit("target", t.target, MOST_POINTS)}
      {limit("rounds", turnState.deal ? t.deals : t.rounds, 200)}
      {teams.length > 0 && (
        <Choices<Scoring["teams"]>
          label={t.teams}
          help={t.teamsHelp}
          options={[
            { value: 0, label: t.alone },
            ...teams.map((value) => ({ value, label: `${value}` })),
          ]}
          value={chosen}
          disabled={!isBlank}
          onChange={(teams) => setScoring({ ...scoring, teams })}
        />
      )}
      {chosen > 0 && isBlank && (
        <SeatOrder store={store} beside={(_, place) => t.team({ number: (place % chosen) + 1 })} />
      )}
      {turnState.sheet && (
        <Button icon="trash" onClick={() => setRemoving(true)}>
          {t.putAway}
        </Button>
      )}
    </FormDialog>
  );
}
