import { companionPanels } from "found:companions";
import { texts } from "texts:lobby";
import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import { preference } from "../browser/storage";
import { hasHands } from "../companion/role";
import { aiLabel } from "../i18n/terms";
import { PrintButton } from "../maker/PrintButton";
import { NAME_LENGTH } from "../options/NameField";
import type { Module, ModuleSummary } from "../protocol";
import { createTable, enter } from "../session/admission";
import { api, explain, isPassing } from "../session/api";
import { useAction, useRequest } from "../session/useRequest";
import { Button, IconButton } from "../ui/Button";
import { FormDialog } from "../ui/Form";
import { Choices, Select, TextField } from "../ui/fields";
import { SeatBadge } from "../ui/SeatBadge";
import { type TableDraft, withChair, withoutChair } from "./draft";
import { type DraftProps, GameField, HouseRules, Presets } from "./GameFields";

/** The same people tend to sit down again. */
const lastNames = preference<string[]>("companions", []);

const isAi = (wish: string) => wish.startsWith("ai:");
const hasRules = ({ levels }: ModuleSummary) => levels.includes("enforce");

/** A ledger with nothing to draw takes only JSON, so it is offered but not suggested. */
const hasForms = ({ id, ledger_forms }: Module) =>
  ledger_forms.length > 0 || companionPanels.has(id);

function draftOf(module: ModuleSummary): TableDraft {
  const { counts, maximum, usual } = module.seats;
  const length = counts.find((count) => count >= (lastNames.value.length || usual)) ?? maximum;
  return {
    module: module.id,
    level: "enforce",
    chance: "manual",
    seats: Array.from({ length }, () => "human"),
    names: Array.from({ length }, (_, seat) => lastNames.value[seat] ?? ""),
    options: module.presets[0]?.options ?? {},
  };
}

/** Whether somebody who is not playing must enter an AI's secret cards. Undefined until known. */
function useDealer(
  module: Module | undefined,
  { seats, options }: TableDraft,
): boolean | undefined {
  const ai = seats.flatMap((wish, seat) => (isAi(wish) ? [seat] : []));
  const body = module && hasHands(module) && ai.length > 0 && { seats: seats.length, ai, options };
  const question = JSON.stringify([module?.id, body]);
  const { value, failure } = useRequest(async () => {
    const answer =
      body && (await api<{ needed: boolean }>(`modules/${module.id}/dealer`, { body }));
    return { question, needed: !!answer && answer.needed };
  }, [question]);
  // Options that cannot be played are refused again, with the reason, when the table is made.
  if (!body || (failure && !isPassing(failure))) return false;
  return value?.question === question ? value.needed : undefined;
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
  const withAi = draft.seats.some(isAi);
  const suggested = module.ledger && (!whole || hasForms(whole));
  const ledger = !hasRules(module) || (!withAi && (draft.ledger ?? suggested));
  const dealer = useDealer(whole, draft);
  const dealing = !!dealer;
  const offered = (ledger ? whole?.ledger_options : whole?.options) ?? [];
  const seats = draft.seats.map((wish) => (dealing && wish === "human" ? "open" : wish));
  const change = (changed: Partial<TableDraft>) => setDraft({ ...draft, ...changed });
  const parts = { module, draft: { ...draft, seats, ledger }, change };
  const setLedger = (ledger: boolean) =>
    change({ ledger, seats: draft.seats.map((wish) => (isAi(wish) ? "human" : wish)) });
  const ledgerHelp = whole?.ledger_forms[0]?.name === "deal" ? t.scoresHelp : t.ledgerHelp;
  const create = async () => {
    lastNames.value = draft.names ?? [];
    const options = Object.entries(draft.options).filter(([name]) =>
      offered.some((option) => option.name === name),
    );
    enter(await createTable({ ...parts.draft, options: Object.fromEntries(options) }));
  };
  return (
    <FormDialog
      title={t.real}
      action={t.start}
      class="stack lobby-form"
      {...{ problem, onClose }}
      busy={busy || !whole || dealer === undefined}
      onSubmit={() => run(create)}
    >
      <GameField modules={modules} module={module} onChange={(next) => setDraft(draftOf(next))} />
      {module.ledger && hasRules(module) ? (
        <Choices
          label={t.howMuch}
          options={[
            { value: true, label: t.ledger, help: ledgerHelp },
            { value: false, label: t.tracking, help: t.trackingHelp },
          ]}
          value={ledger}
          onChange={setLedger}
        />
      ) : (
        !module.ledger_only && <p class="soft">{ledger ? ledgerHelp : t.trackingHelp}</p>
      )}
      <People {...parts} dealing={dealing} />
      {whole && hasHands(whole) && !ledger && dealer !== undefined && (
        <p class={withAi ? undefined : "soft"} role="status">
          {dealing ? <b>{t.dealerHelp}</b> : t.handsHelp} {withAi && !dealing && t.deducedHelp}
        </p>
      )}
      <Presets {...parts} timed={false} />
      {whole && <HouseRules {...parts} module={{ ...whole, options: offered }} />}
      {whole?.printable && <PrintButton module={whole} options={draft.options} />}
    </FormDialog>
  );
}

function People({ module, draft, change, dealing }: DraftProps & { dealing: boolean }) {
  const { seats, names = [] } = draft;
  const { minimum, maximum } = module.seats;
  const t = texts();
  const options = [
    ...(dealing ? [] : [{ value: "human", label: t.thisPhone }]),
    { value: "open", label: t.ownPhone },
    ...module.ai.map((ai) => ({ value: `ai:${ai}`, label: aiLabel(ai) })),
  ];
  return (
    <fieldset class="field lobby-seats lobby-people">
      <legend>{t.clockwise}</legend>
      {seats.map((wish, seat) => (
        <div key={seat} class="lobby-seat">
          <SeatBadge seat={seat} />
          <TextField
            label={t.nameOf({ number: seat + 1 })}
            hideLabel
            placeholder={t.name}
            value={wish === "open" ? "" : (names[seat] ?? "")}
            disabled={wish === "open"}
            onChange={(name) => change({ names: names.with(seat, name) })}
            maxLength={NAME_LENGTH}
            autocomplete="off"
          />
          <Select
            label={terms().chair({ number: seat + 1 })}
            hideLabel
            options={options}
            value={wish}
            onChange={(wish) => change({ seats: seats.with(seat, wish) })}
          />
          {minimum < maximum && (
            <IconButton
              icon="close"
              label={t.removeChair({ number: seat + 1 })}
              disabled={seats.length <= minimum}
              onClick={() =>
                change({
                  seats: withoutChair(module, seats, seat),
                  names: withoutChair(module, names, seat),
                })
              }
            />
          )}
        </div>
      ))}
      {seats.length < maximum && (
        <Button
          kind="quiet"
          icon="plus"
          onClick={() =>
            change({
              seats: withChair(module, seats, "human"),
              names: withChair(module, names, ""),
            })
          }
        >
          {t.addChair}
        </Button>
      )}
      <p class="soft">{t.phonesHelp}</p>
    </fieldset>
  );
}
