import { useState } from "preact/hooks";
import { hasHands } from "../companion/role";
import { companionPanels } from "../games/companions";
import { aiLabel, terms } from "../i18n/terms";
import { PrintButton } from "../maker/PrintButton";
import { NAME_LENGTH } from "../options/NameField";
import type { Module, ModuleSummary } from "../protocol/module";
import { createTable, enter } from "../session/admission";
import { api, explain } from "../session/api";
import { useAction, useRequest } from "../session/useRequest";
import { Button, IconButton } from "../ui/Button";
import { FormDialog } from "../ui/Form";
import { Choices, Select, TextField } from "../ui/fields";
import { SeatBadge } from "../ui/SeatBadge";
import { preference } from "../ui/storage";
import type { Draft } from "./draft";
import { type DraftProps, GameField, HouseRules, Presets } from "./GameFields";
import { texts } from "./texts";

/** The same people tend to sit down again. */
const lastNames = preference<string[]>("companions", []);

const hasLedger = ({ id, ledger }: ModuleSummary) => ledger && companionPanels.has(id);

function draftOf(module: ModuleSummary): Draft {
  const { minimum, maximum, usual } = module.seats;
  const length = Math.min(Math.max(lastNames.value.length || usual, minimum), maximum);
  return {
    module: module.id,
    level: "enforce",
    chance: "manual",
    ledger: hasLedger(module),
    seats: Array.from({ length }, () => "human"),
    names: Array.from({ length }, (_, seat) => lastNames.value[seat] ?? ""),
    options: module.presets[0]?.options ?? {},
  };
}

/** Whoever enters an AI's secret cards cannot play, so that device then holds no seat. */
function needsDealer(module: Module | undefined, { seats }: Draft): boolean {
  return !!module && hasHands(module) && seats.some((wish) => wish.startsWith("ai:"));
}

interface Props {
  modules: ModuleSummary[];
  module: ModuleSummary;
  onClose(): void;
}

/** The form for a table that follows a physical game. */
export function RealTableDialog({ modules, module: first, onClose }: Props) {
  const [draft, setDraft] = useState(() => draftOf(first));
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction((error) => setProblem(explain(error)));
  const module = modules.find(({ id }) => id === draft.module) ?? first;
  const loaded = useRequest(() => api<Module>(`modules/${module.id}`), [module.id]).value;
  const whole = loaded?.id === module.id ? loaded : undefined;

  const t = texts();
  const dealing = needsDealer(whole, draft);
  const seats = draft.seats.map((wish) => (dealing && wish === "human" ? "open" : wish));
  const change = (changed: Partial<Draft>) => setDraft({ ...draft, ...changed });
  const parts = { module, draft: { ...draft, seats }, change };
  const setLedger = (ledger: boolean) =>
    change({ ledger, seats: seats.map((wish) => (wish === "open" ? wish : "human")) });
  const create = async () => {
    lastNames.value = draft.names ?? [];
    enter(await createTable(parts.draft));
  };
  return (
    <FormDialog
      title={t.real}
      action={t.start}
      class="stack lobby-form"
      {...{ problem, onClose }}
      busy={busy || !whole}
      onSubmit={() => run(create)}
    >
      <GameField modules={modules} module={module} onChange={(next) => setDraft(draftOf(next))} />
      {hasLedger(module) ? (
        <Choices
          label={t.howMuch}
          options={[
            { value: true, label: t.ledger, help: t.ledgerHelp },
            { value: false, label: t.tracking, help: t.trackingHelp },
          ]}
          value={!!draft.ledger}
          onChange={setLedger}
        />
      ) : (
        <p class="soft">{t.trackingHelp}</p>
      )}
      <People {...parts} dealing={dealing} />
      {whole && hasHands(whole) && <p class="soft">{dealing ? t.dealerHelp : t.handsHelp}</p>}
      <Presets {...parts} timed={false} />
      {whole && <HouseRules {...parts} module={whole} />}
      {whole?.printable && <PrintButton module={whole} options={draft.options} />}
    </FormDialog>
  );
}

function People({ module, draft, change, dealing }: DraftProps & { dealing: boolean }) {
  const { seats, names = [], ledger } = draft;
  const { minimum, maximum } = module.seats;
  const t = texts();
  const options = [
    ...(dealing ? [] : [{ value: "human", label: t.thisPhone }]),
    { value: "open", label: t.ownPhone },
    ...(ledger ? [] : module.ai).map((ai) => ({ value: `ai:${ai}`, label: aiLabel(ai) })),
  ];
  return (
    <fieldset class="field lobby-seats lobby-people">
      <legend>{t.clockwise}</legend>
      {seats.map((wish, seat) => (
        <div key={seat} class="lobby-seat">
          <SeatBadge seat={seat} />
          <TextField
            label={t.nameOf(seat + 1)}
            hideLabel
            placeholder={t.name}
            value={wish === "open" ? "" : (names[seat] ?? "")}
            disabled={wish === "open"}
            onChange={(name) => change({ names: names.with(seat, name) })}
            maxLength={NAME_LENGTH}
            autocomplete="off"
          />
          <Select
            label={terms().chair(seat + 1)}
            hideLabel
            options={options}
            value={wish}
            onChange={(wish) => change({ seats: seats.with(seat, wish) })}
          />
          {minimum < maximum && (
            <IconButton
              icon="close"
              label={t.removeChair(seat + 1)}
              disabled={seats.length <= minimum}
              onClick={() =>
                change({ seats: seats.toSpliced(seat, 1), names: names.toSpliced(seat, 1) })
              }
            />
          )}
        </div>
      ))}
      {seats.length < maximum && (
        <Button
          kind="quiet"
          icon="plus"
          onClick={() => change({ seats: [...seats, "human"], names: [...names, ""] })}
        >
          {t.addChair}
        </Button>
      )}
      <p class="soft">{t.phonesHelp}</p>
    </fieldset>
  );
}
