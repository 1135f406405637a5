import { texts } from "texts:maker";
import { Icon } from "../ui/Icon";
import { addressOf } from "../ui/router";
import type { Installed, Report } from "./install";
import { Warnings } from "./ListReading";

const TOTALS = ["maps", "boards", "decks", "cards", "pieces"] as const;

/** Says that a module is ready and, for one from Vassal, what it lost on the way. */
export function Outcome({ installed, message }: { installed: Installed; message: string }) {
  return (
    <>
      <p role="status">
        <Icon name="check" /> {message}
      </p>
      {installed.report && <ImportReport report={installed.report} />}
      <Warnings warnings={installed.report?.warnings ?? installed.warnings ?? []} />
    </>
  );
}

export function DownloadLink({ module }: { module: string }) {
  return (
    <a class="button" href={addressOf(`api/modules/${module}/archive`)} download>
      <Icon name="download" />
      {texts().download}
    </a>
  );
}

function ImportReport({ report }: { report: Report }) {
  const { name, imported, skipped } = report;
  const totals = TOTALS.filter((kind) => report[kind]).map((kind) => [
    texts().totals[kind],
    report[kind],
  ]);
  return (
    <>
      <h3 dir="auto">{name}</h3>
      <div class="maker-report">
        <Tally title={texts().imported} counts={Object.fromEntries(totals)} />
        <Tally title={texts().skipped} counts={skipped} />
      </div>
      <details>
        <summary>{texts().importedInFull}</summary>
        <div class="maker-report">
          <Tally title={texts().importedParts} counts={imported} />
        </div>
      </details>
    </>
  );
}

function Tally({ title, counts }: { title: string; counts: Record<string, number> }) {
  const kinds = Object.entries(counts);
  if (kinds.length === 0) return null;
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {kinds.map(([kind, count]) => (
          <tr key={kind}>
            <th scope="row">{kind}</th>
            <td>{count}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
