import { texts } from "texts:takeBack";
import { useState } from "preact/hooks";

import { undo } from "../play/undo";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import type { TableStore } from "./store";

/** Undoes what is flagged. After a spell at the free level, far more than that would go. */
export function TakeBack({ store: { view, session } }: { store: TableStore }) {
  const [asking, setAsking] = useState(false);
  const t = texts();
  const revert = () => session.send({ type: "revert" });
  const afterFree = view.departures.some(({ seat, reason }) => {
    return seat === null && reason.key === "match.differs";
  });
  return (
    <>
      <Button
        icon="undo"
        disabled={afterFree && !view.undo}
        onClick={afterFree ? () => undo(session) : revert}
      >
        {t.undo}
      </Button>
      {afterFree && <Button onClick={() => setAsking(true)}>{t.all}</Button>}
      {asking && (
        <Confirm title={t.title} action={t.all} onConfirm={revert} onClose={() => setAsking(false)}>
          <p>{t.help}</p>
        </Confirm>
      )}
    </>
  );
}
