import { texts } from "texts:lobby";
import { texts as roomTexts } from "texts:room";
import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import type { ModuleSummary, Summary } from "../protocol";
import { RemoveDialog } from "../room/removal";
import { keyring, keysOf, setKeys } from "../session/keyring";
import { ownSummaries } from "../session/summaries";
import { useRequest } from "../session/useRequest";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { useTitle } from "../ui/title";
import { awaitsYou, offersSuccessor, TableCard } from "./TableCard";

const SHOWN_AT_FIRST = 2;

/**
 * A table that the server calls gone is only left out. Its tokens stay, because the server may
 * have been started on the wrong data folder.
 */
async function yourTables(): Promise<Summary[]> {
  const found = await ownSummaries();
  const isDone = (table: Summary) => table.status === "over" && !offersSuccessor(table);
  const rank = (table: Summary) => (awaitsYou(table) ? 0 : isDone(table) ? 2 : 1);
  return found.sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
}

export function YourGames({ modules }: { modules: ModuleSummary[] }) {
  const { value = [] } = useRequest(yourTables, [keyring.value], { everySeconds: 10 });
  const [all, setAll] = useState(false);
  const [unwanted, setUnwanted] = useState<Summary | null>(null);
  const tables = value.filter(({ id }) => keysOf(id).length > 0);
  const awaited = tables.filter(awaitsYou).length;
  const t = texts();
  useTitle(awaited > 0 && `● ${terms().yourTurn} (${awaited})`);
  if (tables.length === 0) return null;
  const shown = all ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="stack">
      <div class="lobby-heading">
        <h2>{t.yourGames}</h2>
        {shown.length < tables.length && (
          <Button kind="quiet" onClick={() => setAll(true)}>
            {t.showAll({ count: tables.length })}
          </Button>
        )}
      </div>
      <ul class="lobby-tables plain-list">
        {shown.map((table) => (
          <TableCard key={table.id} table={table} modules={modules}>
            <IconButton icon="close" label={t.forget} onClick={() => setUnwanted(table)} />
          </TableCard>
        ))}
      </ul>
      {unwanted && <Forget table={unwanted} onClose={() => setUnwanted(null)} />}
    </section>
  );
}

function Forget({ table, onClose }: { table: Summary; onClose(): void }) {
  const [removing, setRemoving] = useState(false);
  const t = texts();
  if (removing) return <RemoveDialog id={table.id} onClose={onClose} />;
  const forget = () => setKeys(table.id, []);
  return (
    <Confirm title={t.forgetTitle} action={t.forget} onConfirm={forget} onClose={onClose}>
      <p>{t.forgetHelp}</p>
      {table.host && (
        <>
          <p class="problem">{t.forgetHost}</p>
          <Button icon="trash" onClick={() => setRemoving(true)}>
            {roomTexts().remove}
          </Button>
        </>
      )}
    </Confirm>
  );
}
