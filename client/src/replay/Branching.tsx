import { texts } from "texts:branching";
import { texts as roomTexts } from "texts:room";
import { useState } from "preact/hooks";
import { hasCompany } from "../room/company";
import { isDealtAgain } from "../room/export";
import type { AtTable } from "../room/props";
import { goOnAlone, goOnTogether, mayLead } from "../room/rematch";
import { useAction } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Playhead } from "./playhead";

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
