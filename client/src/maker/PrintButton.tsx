import { texts } from "texts:printButton";
import { useState } from "preact/hooks";

import type { ModuleSummary } from "../protocol";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";

const PrintDialog = lazy(async () => (await import("./PrintDialog")).PrintDialog);

// Its own words, so that the lobby need not load the dialog's.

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
