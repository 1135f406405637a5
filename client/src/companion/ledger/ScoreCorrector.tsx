import { texts } from "texts:ledger";
import { useState } from "preact/hooks";
import { useTable } from "../../playback/table";
import type { EntryField } from "../../protocol";
import { Button } from "../../ui/Button";
import { CorrectionDialog } from "../CorrectionDialog";
import { entryOf, filledIn, type Scorecard } from "./book";
import { Fields, Numbers } from "./Fields";
import { nameEntry, wordsOf } from "./words";

const CARRIED: EntryField = { name: "carried", kind: "team-numbers", minimum: -9999 };

/** Changes or removes any deal. The server scores the whole match again. */
export function ScoreCorrector({ onClose }: { onClose(): void }) {
  const table = useTable<Scorecard>();
  const [base] = useState(() => {
    const { deals = [], carried = [], named_dealer = null } = table.view.game ?? {};
    return {
      deals: deals.map(({ dealer, entry }) => ({ dealer, entry })),
      carried,
      dealer: named_dealer,
    };
  });
  const [deals, setDeals] = useState(() =>
    base.deals.map((deal, index) => ({ ...deal, number: index + 1 })),
  );
  const [carried, setCarried] = useState<unknown>(base.carried);
  const fields = table.module.ledger_forms[0]?.fields ?? [];
  const unasked = Object.fromEntries(fields.map(({ name }) => [name, null]));
  const written = (entry: Record<string, unknown>) => ({
    ...unasked,
    ...entryOf("deal", fields, entry, table),
  });
  const position = {
    // Without any deal left, the first is still for whoever dealt it.
    dealer: deals.length === 0 ? (base.deals[0]?.dealer ?? base.dealer) : base.dealer,
    deals: deals.map(({ dealer, entry }) => ({ dealer, entry: written(entry) })),
    carried: filledIn(CARRIED, carried, base.carried.length),
  };
  const t = texts();
  return (
    <CorrectionDialog edit={{ type: "edit", position, base }} onClose={onClose}>
      {deals
        .map((deal, index) => (
          <details key={deal.number} class="real-deal">
            <summary>{nameEntry({ ...written(deal.entry), deal: deal.number }, table)}</summary>
            <div class="stack">
              <Fields
                fields={fields}
                value={deal.entry}
                onChange={(entry) => setDeals(deals.with(index, { ...deal, entry }))}
              />
              <Button icon="trash" onClick={() => setDeals(deals.toSpliced(index, 1))}>
                {wordsOf(table).remove({ number: deal.number })}
              </Button>
            </div>
          </details>
        ))
        .reverse()}
      <Numbers field={CARRIED} label={t.alreadyPlaying} value={carried} onChange={setCarried} />
    </CorrectionDialog>
  );
}
