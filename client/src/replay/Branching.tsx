import { useState } from "preact/hooks";
import { defineTexts } from "../i18n/language";
import { hasCompany } from "../room/company";
import { isDealtAgain } from "../room/export";
import type { AtTable } from "../room/props";
import { goOnAlone, goOnTogether, mayLead } from "../room/rematch";
import { texts as roomTexts } from "../room/texts";
import { useAction } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Playhead } from "./playhead";

const texts = defineTexts({
  en: {
    branch: "Play on from here",
    help: "A new table goes on from this moment. This one stays as it is.",
    alone: "By myself",
    together: "With everybody",
    succeeded: "The others already have a new table, so this one will be yours alone.",
    hostLeads: "Until the game is over, only the host can take everybody along.",
  },
  es: {
    branch: "Jugar desde aquí",
    help: "Una mesa nueva sigue desde este momento. Esta se queda como está.",
    alone: "Por mi cuenta",
    together: "Con todos",
    succeeded: "Los demás ya tienen una mesa nueva, así que esta será solo tuya.",
    hostLeads: "Hasta que acabe la partida, solo el anfitrión puede llevarse a todos.",
  },
});

/** Makes a table from the moment on show. It asks first if there is a choice, or something to lose. */
export function BranchButton({ session, playhead }: AtTable & { playhead?: Playhead }) {
  const [asking, ask] = useState(false);
  const { busy, run } = useAction();
  const t = texts();
  const shown = playhead?.view.value;
  const { room } = session.view.value;
  const go = (goOn: typeof goOnAlone) => () => run(() => goOn(session, playhead?.position.value));
  // Around a real table, the phones that have joined may be asleep.
  const company = hasCompany(session) || room.chance === "manual";
  const together = company && !room.successor && mayLead(session);
  const dealtAgain = isDealtAgain(session, shown);
  const begin = () => {
    playhead?.pause();
    if (together || dealtAgain) ask(true);
    else go(goOnAlone)();
  };
  const actions = (
    <>
      <Button kind={together ? undefined : "primary"} disabled={busy} onClick={go(goOnAlone)}>
        {company ? t.alone : t.branch}
      </Button>
      {together && (
        <Button kind="primary" disabled={busy} onClick={go(goOnTogether)}>
          {t.together}
        </Button>
      )}
    </>
  );
  const finished = !shown || shown.winners.length > 0;
  return (
    <>
      <Button kind="quiet" class="replay-branch" disabled={busy || finished} onClick={begin}>
        {t.branch}
      </Button>
      {asking && (
        <Dialog title={t.branch} onClose={() => ask(false)} actions={actions}>
          <p>{t.help}</p>
          {dealtAgain && <p>{roomTexts().dealtAgain}</p>}
          {company && !together && <p class="soft">{room.successor ? t.succeeded : t.hostLeads}</p>}
        </Dialog>
      )}
    </>
  );
}
