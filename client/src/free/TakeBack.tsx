import { useState } from "preact/hooks";
import { defineTexts } from "../i18n/language";
import { undo } from "../play/undo";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import type { Desk } from "./desk";

const texts = defineTexts({
  en: {
    undo: "Undo",
    all: "Put everything back",
    title: "Put every piece back?",
    help: "This takes back all that anybody did while the rules were off.",
  },
  es: {
    undo: "Deshacer",
    all: "Reponerlo todo",
    title: "¿Reponer todas las piezas?",
    help: "Se deshace todo lo que cualquiera hizo mientras no había reglas.",
  },
});

/** Undoes what is flagged. After a spell at the free level, far more than that would go. */
export function TakeBack({ desk: { view, session } }: { desk: Desk }) {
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
