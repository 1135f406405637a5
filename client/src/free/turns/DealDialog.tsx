import { texts } from "texts:turns";
import { useState } from "preact/hooks";
import { zoneName } from "../../board";
import type { Zone } from "../../protocol";
import { useAction } from "../../session/useRequest";
import { FormDialog } from "../../ui/Form";
import { Checkbox, Select, TextField } from "../../ui/fields";
import type { TableStore } from "../store";
import { decksOf } from "./turnState";

const USUAL_COUNT = 7;

/** Asks how to deal. The table remembers, so the next deal takes one tap. */
export function DealDialog({ store }: { store: TableStore }) {
  const { view, module, session } = store;
  const decks = decksOf(store);
  const last = view.turn_state?.deal;
  const [zone, setZone] = useState(last ? (last.zone ?? "deck") : (decks[0]?.id ?? ""));
  const [count, setCount] = useState(String(last?.count ?? USUAL_COUNT));
  const [turnUp, setTurnUp] = useState(last?.turn_up ?? null);
  const [upCount, setUpCount] = useState(String(last?.up_count ?? 1));
  const offersTurns = !last && view.turn_state?.turns === false && store.seated.length > 1;
  const [turns, setTurns] = useState(offersTurns);
  const { busy, run } = useAction();
  const t = texts().deal;
  const option = (each: Zone) => ({ value: each.id, label: zoneName(each, session.nameOf) });
  const open = module.zones.filter(
    ({ id, owner, visible, kind, endless }) =>
      id !== zone && owner === undefined && visible !== "nobody" && kind !== "bag" && !endless,
  );

  async function deal() {
    const turned = turnUp !== null && { turn_up: turnUp, up_count: Number(upCount) };
    const recipe = { zone, count: Number(count), ...turned };
    if (turns && view.turn_state?.turns === false) await store.send({ type: "turns", on: true });
    const answer = await session.send({ type: "newdeal", recipe });
    if ("seq" in answer) store.close();
  }

  const number = { type: "number", inputMode: "numeric", required: true } as const;
  return (
    <FormDialog
      title={t.title}
      action={t.action}
      busy={busy}
      onClose={store.close}
      onSubmit={() => run(deal)}
    >
      <p class="soft">{t.help}</p>
      {decks.length > 1 && (
        <Select label={t.from} options={decks.map(option)} value={zone} onChange={setZone} />
      )}
      <TextField label={t.count} {...number} min={0} max={500} value={count} onChange={setCount} />
      <Select<string | null>
        label={t.turnUp}
        options={[
          { value: null, label: t.none },
          ...open.map(option).map(({ value, label }) => ({ value, label: t.on({ zone: label }) })),
        ]}
        value={turnUp}
        onChange={setTurnUp}
      />
      {turnUp !== null && (
        <TextField
          label={t.upCount}
          {...number}
          min={1}
          max={50}
          value={upCount}
          onChange={setUpCount}
        />
      )}
      {offersTurns && <Checkbox label={texts().takeTurns} value={turns} onChange={setTurns} />}
    </FormDialog>
  );
}
