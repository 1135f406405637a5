import { texts } from "texts:free";
import { texts as helpTexts } from "texts:freeHelp";
import { Dialog } from "../../ui/Dialog";
import type { TableStore } from "../store";

export function Help({ store }: { store: TableStore }) {
  return (
    <Dialog title={texts().help} onClose={store.close} wide>
      {Object.entries(helpTexts()).map(([key, { title, rows }]) => (
        <section key={key}>
          <h3>{title}</h3>
          <dl class="free-terms">
            {rows.map(([term, meaning]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
