import { texts } from "texts:editor";
import { localise } from "../i18n/language";
import type { Design, DesignButton, PlainStep } from "../protocol";
import { Button } from "../ui/Button";
import { Checkbox } from "../ui/fields";
import { isPersonal, MOST, withButton } from "./design";
import { Chips, Item, NameField, NumberField, PanelHead, ZoneField } from "./fields";
import type { Editing } from "./props";
import { newStep, sourcesFor, targetsFor, VERBS } from "./steps";

const MOST_COUNT = 10_000;

export function ButtonPanel({
  button,
  design,
  change,
  select,
}: Editing & { button: DesignButton }) {
  const { id, name, steps = [] } = button;
  const put = (steps: PlainStep[]) => change(withButton(design, id, { steps }));
  const t = texts().step;
  return (
    <>
      <PanelHead
        title={localise(name)}
        onDone={() => select(undefined)}
        onRemove={() =>
          change({ ...design, buttons: design.buttons?.filter((each) => each !== button) })
        }
      />
      <NameField value={name} onChange={(name) => change(withButton(design, id, { name }))} />
      {steps.map((step, at) => (
        <Item
          key={at}
          title={`${at + 1}. ${t.verbs[step.do]}`}
          onRemove={() => put(steps.toSpliced(at, 1))}
          onRaise={at > 0 && (() => put(steps.toSpliced(at, 1).toSpliced(at - 1, 0, step)))}
        >
          <StepFields
            design={design}
            step={step}
            onChange={(changed) => put(steps.with(at, changed))}
          />
        </Item>
      ))}
      <Chips label={steps.length ? t.more : t.first}>
        {VERBS.map((verb) => {
          const step = steps.length < MOST.steps && newStep(design, verb);
          return (
            <Button
              key={verb}
              icon="plus"
              disabled={!step}
              onClick={() => step && put([...steps, step])}
            >
              {t.verbs[verb]}
            </Button>
          );
        })}
      </Chips>
      <p class="soft">{t.help}</p>
    </>
  );
}

function StepFields(props: { design: Design; step: PlainStep; onChange(step: PlainStep): void }) {
  const { design, step } = props;
  const { do: verb, count } = step;
  const t = texts().step;
  if (verb === "end_turn" || verb === "new_deal") return null;
  const usesOwn = ({ zone, to }: PlainStep) =>
    verb !== "deal" &&
    design.zones.some((each) => isPersonal(each) && [zone, to].includes(each.id));
  const set = (changes: Partial<PlainStep>) => {
    const changed = { ...step, ...changes };
    // Choosing the target as the source swaps the two.
    if (changed.to === changed.zone) changed.to = step.zone;
    props.onChange({ ...changed, every_seat: usesOwn(changed) && changed.every_seat });
  };
  const carries = verb === "move" || verb === "turn_up";
  return (
    <>
      <ZoneField
        label={carries || verb === "deal" ? t.from : verb === "recall" ? t.backTo : t.zone}
        zones={sourcesFor(design, verb)}
        value={step.zone}
        onChange={(zone) => set({ zone })}
      />
      {(carries || verb === "deal") && (
        <ZoneField
          label={t.to}
          none={verb === "turn_up" ? t.inPlace : undefined}
          zones={targetsFor(design, step)}
          value={step.to}
          onChange={(to) => set({ to })}
        />
      )}
      {count !== undefined && (
        <NumberField
          label={verb === "count" ? t.by : verb === "deal" ? t.each : t.count}
          value={count}
          min={verb === "count" ? -MOST_COUNT : 1}
          max={MOST_COUNT}
          onChange={(count) => set({ count })}
        />
      )}
      {(carries || verb === "count") && (
        <Checkbox
          label={carries ? t.all : t.reset}
          value={count === undefined}
          onChange={(all) => set({ count: all ? undefined : 1 })}
        />
      )}
      {usesOwn(step) && (
        <div class="editor-wide">
          <Checkbox
            label={t.everySeat}
            help={t.everySeatHelp}
            value={!!step.every_seat}
            onChange={(every_seat) => set({ every_seat })}
          />
        </div>
      )}
    </>
  );
}
