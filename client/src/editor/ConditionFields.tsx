import { texts } from "texts:editor";
import { localise } from "../i18n/language";
import type { Comparison, DesignZone, Trait } from "../protocol";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { MOST } from "./design";
import { Item } from "./fields";

type Condition = DesignZone["accepts"];
type Relation = Comparison["relation"];

const PLAIN: Relation[] = ["same", "different", "is", "is-not"];
const NUMERIC: Relation[] = [
  "same",
  "different",
  "higher",
  "lower",
  "next",
  "previous",
  "is",
  "is-not",
];
const namesValue = (relation: Relation) => relation === "is" || relation === "is-not";

interface Props {
  traits: Trait[];
  value: Condition;
  onChange(condition: Condition): void;
}

/** What may be dropped in a zone, from the properties that the design's pieces have. */
export function ConditionFields({ traits, value, onChange }: Props) {
  const t = texts().condition;
  const [first] = traits;
  if (!first && !value) return null;
  const tests = value?.tests ?? [];
  const put = (tests: Comparison[]) => onChange(tests.length ? { ...value, tests } : undefined);
  const same = ({ name }: Trait): Comparison => ({ property: name, relation: "same" });
  const unused = traits.filter(({ name }) => tests.every(({ property }) => property !== name));
  const choose = (mode: "" | "any" | "all") => {
    // With playing cards, this starts as "the same suit or the same rank".
    const start = tests.length ? tests : traits.slice(0, mode === "any" ? 2 : 1).map(same);
    onChange(mode ? { tests: start, all: mode === "all" } : undefined);
  };
  return (
    <>
      <Select
        label={t.label}
        help={value && t.help}
        options={(["", "any", "all"] as const).map((mode) => ({
          value: mode,
          label: t.modes[mode || "none"],
        }))}
        value={value ? (value.all ? "all" : "any") : ""}
        onChange={choose}
      />
      {tests.map((test, at) => (
        <Item
          key={at}
          uneven
          title={t.test({ number: at + 1 })}
          onRemove={() => put(tests.toSpliced(at, 1))}
        >
          <TestFields
            traits={traits}
            test={test}
            onChange={(changed) => put(tests.with(at, changed))}
          />
        </Item>
      ))}
      {value && first && tests.length < MOST.tests && (
        <Button icon="plus" onClick={() => put([...tests, same(unused[0] ?? first)])}>
          {t.add}
        </Button>
      )}
    </>
  );
}

function TestFields(props: {
  traits: Trait[];
  test: Comparison;
  onChange(test: Comparison): void;
}) {
  const { test, onChange } = props;
  const t = texts().condition;
  const gone: Trait = { name: test.property, label: test.property, values: [], numeric: true };
  const trait = props.traits.find(({ name }) => name === test.property) ?? gone;
  const traits = trait === gone ? [gone, ...props.traits] : props.traits;
  const relationsOf = ({ name, numeric }: Trait) =>
    // A built-in rank may be a word. Its order is in the value.
    numeric && !(name === "rank" && traits.some((each) => each.name === "value")) ? NUMERIC : PLAIN;
  const set = (of: Trait, wanted: Relation) => {
    const relation = relationsOf(of).includes(wanted) ? wanted : "same";
    const value = (of === trait && test.value) || of.values[0]?.value;
    onChange({ property: of.name, relation, value: namesValue(relation) ? value : undefined });
  };
  return (
    <>
      <Select
        label={t.property}
        options={traits.map(({ name, label }) => ({ value: name, label: localise(label) }))}
        value={trait.name}
        onChange={(name) => set(traits.find((each) => each.name === name) ?? trait, test.relation)}
      />
      <Select
        label={t.relation}
        options={relationsOf(trait).map((value) => ({ value, label: t.relations[value] }))}
        value={test.relation}
        onChange={(relation) => set(trait, relation)}
      />
      {namesValue(test.relation) && (
        <Select
          label={t.value}
          options={trait.values.map(({ value, label }) => ({ value, label: localise(label) }))}
          value={test.value ?? ""}
          onChange={(value) => onChange({ ...test, value })}
        />
      )}
    </>
  );
}
