/** What starts in a zone: decks, tokens, dice and counters. */

import { texts } from "texts:editor";
import { texts as maker } from "texts:maker";
import { localise } from "../i18n/language";
import type { DesignZone, Stock } from "../protocol";
import { Button } from "../ui/Button";
import { Checkbox, Field, Select } from "../ui/fields";
import { newStock, stocksOf } from "./additions";
import { MOST, withZone } from "./design";
import { Chips, Item, NameField, NumberField, PictureField } from "./fields";
import type { Editing } from "./props";

type Of<Kind> = Extract<Stock, { kind: Kind }>;
interface Props<Kind> {
  stock: Of<Kind>;
  set(changes: Partial<Of<Kind>>): void;
}

const TOKEN_PIXELS = 400;
const below = (rank: number) => Array.from({ length: rank - 2 }, (_, at) => `${at + 2}`);
/** The ranks that each of the usual packs leaves out. */
const PACKS = {
  french52: { deck: "cards", without: ["joker"] },
  french54: { deck: "cards", without: [] },
  french36: { deck: "cards", without: [...below(6), "joker"] },
  french32: { deck: "cards", without: [...below(7), "joker"] },
  french24: { deck: "cards", without: [...below(9), "joker"] },
  spanish: { deck: "spanish-cards", without: [] },
  dominoes: { deck: "dominoes", without: [] },
} satisfies Record<string, Partial<Of<"deck">>>;

export function Contents({ zone, ...editing }: Editing & { zone: DesignZone }) {
  const { draft, design, change, editCards } = editing;
  const { contents = [] } = zone;
  const t = texts().stock;
  const put = (contents: Stock[]) => change(withZone(design, zone.id, { contents }));
  const add = (kind: Stock["kind"]) => {
    if (kind === "cards") return editCards({ zone: zone.id, at: contents.length });
    put([...contents, newStock(kind, stocksOf(design, kind))]);
  };
  const fields = (stock: Stock, at: number) => {
    const set = (changes: object) => put(contents.with(at, { ...stock, ...changes }));
    if (stock.kind === "deck") return <DeckFields stock={stock} set={set} />;
    if (stock.kind === "tokens") return <TokenFields draft={draft.id} stock={stock} set={set} />;
    if (stock.kind === "dice") return <DiceFields stock={stock} set={set} />;
    if (stock.kind === "counter") return <CounterFields stock={stock} set={set} />;
    const count = stock.recipe.cards.reduce((sum, card) => sum + (card.count ?? 1), 0);
    return (
      <Button icon="edit" class="editor-wide" onClick={() => editCards({ zone: zone.id, at })}>
        {maker().total({ count })}
      </Button>
    );
  };
  return (
    <>
      {contents.map((stock, at) => (
        <Item
          key={at}
          title={("name" in stock && localise(stock.name)) || t.kinds[stock.kind]}
          onRemove={() => put(contents.toSpliced(at, 1))}
        >
          {fields(stock, at)}
        </Item>
      ))}
      {contents.length < MOST.contents && (
        <Chips label={contents.length ? t.more : t.first}>
          {(["deck", "cards", "tokens", "dice", "counter"] as const).map((kind) => (
            <Button key={kind} icon="plus" onClick={() => add(kind)}>
              {t.kinds[kind]}
            </Button>
          ))}
        </Chips>
      )}
    </>
  );
}

function DeckFields({ stock, set }: Props<"deck">) {
  const t = texts().stock;
  const packs = Object.keys(PACKS) as (keyof typeof PACKS)[];
  const isChosen = ({ deck, without }: Partial<typeof stock>) =>
    deck === stock.deck && `${without}` === `${stock.without ?? []}`;
  return (
    <>
      <Select
        label={t.pack}
        options={packs.map((value) => ({ value, label: t.packs[value] }))}
        value={packs.find((pack) => isChosen(PACKS[pack]))}
        onChange={(pack) => pack && set(PACKS[pack])}
      />
      <NumberField
        label={t.copies}
        value={stock.copies ?? 1}
        min={1}
        max={8}
        onChange={(copies) => set({ copies })}
      />
      {stock.deck === "cards" && (
        <Checkbox
          label={t.acesLow}
          value={!!stock.aces_low}
          onChange={(aces_low) => set({ aces_low })}
        />
      )}
    </>
  );
}

function TokenFields({ draft, stock, set }: Props<"tokens"> & { draft: string }) {
  const t = texts().stock;
  return (
    <>
      <NameField value={stock.name} onChange={(name) => set({ name })} />
      <NumberField
        label={t.count}
        value={stock.count ?? 1}
        min={1}
        max={200}
        onChange={(count) => set({ count })}
      />
      <Field label={t.colour}>
        {({ id }) => (
          <input
            id={id}
            class="input"
            type="color"
            value={stock.colour}
            onInput={({ currentTarget }) => set({ colour: currentTarget.value })}
          />
        )}
      </Field>
      <NumberField
        label={t.size}
        value={stock.size ?? 40}
        min={10}
        max={200}
        onChange={(size) => set({ size })}
      />
      <NumberField
        label={t.worth}
        value={stock.worth ?? 0}
        max={99_999}
        onChange={(worth) => set({ worth: worth || undefined })}
      />
      <PictureField
        draft={draft}
        value={stock.image}
        longest={TOKEN_PIXELS}
        onChange={(image) => set({ image })}
      />
    </>
  );
}

function DiceFields({ stock, set }: Props<"dice">) {
  const t = texts().stock;
  return (
    <>
      <NumberField
        label={t.count}
        value={stock.count ?? 1}
        min={1}
        max={20}
        onChange={(count) => set({ count })}
      />
      <NumberField
        label={t.sides}
        value={stock.sides ?? 6}
        min={2}
        max={100}
        onChange={(sides) => set({ sides })}
      />
    </>
  );
}

function CounterFields({ stock, set }: Props<"counter">) {
  return (
    <>
      <NameField value={stock.name} onChange={(name) => set({ name })} />
      <NumberField
        label={texts().stock.start}
        value={stock.value ?? 0}
        min={-1_000_000}
        max={1_000_000}
        onChange={(value) => set({ value })}
      />
    </>
  );
}
