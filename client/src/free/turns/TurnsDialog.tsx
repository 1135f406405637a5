import { texts } from "texts:turns";
import { localise } from "../../i18n/language";
import type { Stage, Track, TurnState } from "../../protocol";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, Select } from "../../ui/fields";
import type { TableStore } from "../store";
import { SeatOrder } from "./SeatOrder";
import { decksOf, labelOf } from "./turnState";

type Place = Track["place"];

/** Whether people take turns, in which order, and where each track stands. */
export function TurnsDialog({ store }: { store: TableStore }) {
  const { turn_state: turnState } = store.view;
  if (!turnState) return null;
  const t = texts();
  const bySeats = turnState.tracks.some(({ levels }) => hasSeats(levels));
  return (
    <Dialog title={t.turns} onClose={store.close}>
      {turnState.turns !== null && (
        <Checkbox
          label={t.takeTurns}
          help={t.takeTurnsHelp}
          value={turnState.turns}
          onChange={(on) => store.send({ type: "turns", on })}
        />
      )}
      {turnState.tracks.map((track) => (
        <TrackFields key={track.id} store={store} track={track} />
      ))}
      {bySeats && <Order store={store} turnState={turnState} />}
    </Dialog>
  );
}

const hasSeats = (levels: Stage[] = []): boolean =>
  levels.some((stage) => stage.kind === "seats" || hasSeats(stage.levels));

function beginningOf(levels: Stage[] = [], index = 0): Place {
  const stage = levels[index];
  if (!stage) return [];
  const value = (stage.kind ?? "counter") === "counter" ? (stage.start ?? 1) : 0;
  return [[index, value], ...beginningOf(stage.levels)];
}

function TrackFields({ store, track }: { store: TableStore; track: Track }) {
  const t = texts();
  const move = (how: { to?: Place; back?: boolean }) =>
    store.send({ type: "turn", track: track.id, anyway: true, ...how });
  let next = track.levels;
  const fields = track.place.map(([index, value], depth) => {
    const levels = next;
    const stage = levels[index] ?? {};
    next = stage.levels ?? [];
    return (
      <>
        {levels.length > 1 && (
          <Select
            label={t.part}
            options={levels.map(({ name }, value) => ({
              value,
              label: localise(name) || `${value + 1}`,
            }))}
            value={index}
            onChange={(other) =>
              move({ to: [...track.place.slice(0, depth), ...beginningOf(levels, other)] })
            }
          />
        )}
        <ValueField
          {...{ store, stage, value }}
          onChange={(value) => move({ to: track.place.with(depth, [index, value]) })}
        />
      </>
    );
  });
  return (
    <section class="free-track-fields" aria-label={localise(track.name) || t.turns}>
      <div class="free-stepper">
        <IconButton icon="back" label={t.back} data-repeats onClick={() => move({ back: true })} />
        <b role="status">{labelOf(store, track, true)}</b>
        <IconButton icon="next" label={t.next} data-repeats onClick={() => move({})} />
      </div>
      {fields}
    </section>
  );
}

interface ValueProps {
  store: TableStore;
  stage: Stage;
  value: number;
  onChange(value: number): void;
}

function ValueField({ store, stage, value, onChange }: ValueProps) {
  const { kind = "counter", names = [] } = stage;
  const label = localise(stage.name) || texts().levels[kind];
  if (kind !== "counter") {
    const people = store.view.room.seats.map((_, seat) => store.session.nameOf(seat));
    const options = (kind === "seats" ? people : names).map((name, value) => ({
      value,
      label: localise(name),
    }));
    return <Select {...{ label, options, value, onChange }} />;
  }
  return (
    <Field label={label}>
      {(links) => (
        <input
          {...links}
          key={value}
          class="input"
          type="number"
          required
          defaultValue={value}
          onChange={({ currentTarget: input }) =>
            input.reportValidity() && onChange(input.valueAsNumber)
          }
        />
      )}
    </Field>
  );
}

function Order({ store, turnState }: { store: TableStore; turnState: TurnState }) {
  const { order, dealer, reversed } = turnState;
  const t = texts();
  const deals = dealer !== null || decksOf(store).length > 0;
  const dealerButton = (seat: number) => (
    <Button
      icon={seat === dealer ? "cards" : undefined}
      aria-pressed={seat === dealer}
      aria-label={t.dealerIs({ name: store.session.nameOf(seat) })}
      onClick={() => store.send({ type: "turns", dealer: seat })}
    >
      {t.dealer}
    </Button>
  );
  return (
    <>
      <h3>{t.order}</h3>
      <SeatOrder store={store} beside={deals ? dealerButton : undefined} />
      {deals && <p class="soft">{t.dealerHelp}</p>}
      {order.length > 2 && (
        <Checkbox
          label={t.reversed}
          value={reversed}
          onChange={(reversed) => store.send({ type: "turns", reversed })}
        />
      )}
    </>
  );
}
