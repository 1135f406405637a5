import { useState } from "preact/hooks";
import { defineTexts } from "../i18n/language";
import type { ModuleSummary } from "../protocol/module";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";

const PrintDialog = lazy(async () => (await import("./PrintDialog")).PrintDialog);

// Its own words, so that the lobby need not load the dialog's.
const texts = defineTexts({ en: { print: "Print and play" }, es: { print: "Imprimir y jugar" } });

export function PrintButton(props: { module: ModuleSummary; options?: Record<string, unknown> }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="print" onClick={() => setOpen(true)}>
        {texts().print}
      </Button>
      {open && (
        // The button may stand in another form, which must not be sent with this one.
        <div onSubmit={(event) => event.stopPropagation()}>
          <PrintDialog {...props} onClose={() => setOpen(false)} />
        </div>
      )}
    </>
  );
}
