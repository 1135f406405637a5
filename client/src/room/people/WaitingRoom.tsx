import { usualAi } from "../../i18n/terms";
import { describeOptions, isDefault } from "../../options/describe";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { AtTable, Opener, PanelProps } from "../props";
import { texts as roomTexts } from "../texts";
import { Chairs } from "./Chairs";
import { Invite } from "./Invite";
import { texts } from "./texts";

export function WaitingRoom({ session }: AtTable) {
  const { room, host } = session.view.value;
  const t = texts();
  const missing = room.seats.filter(({ kind }) => kind === "open").length;
  return (
    <div class="room-waiting">
      <section class="paper paper-sheet stack">
        <h2 aria-live="polite">{missing > 0 ? t.waitingFor(missing) : t.ready}</h2>
        <Terms session={session} />
        <Chairs session={session} />
        {missing > 0 && <p class="soft">{t.startsItself}</p>}
        {host && <StartButton session={session} missing={missing} />}
      </section>
      <section class="paper paper-sheet stack">
        <h2>{t.inviteFriends}</h2>
        <Invite session={session} />
      </section>
    </div>
  );
}

/** What a guest should know before sitting down: each option that is not the usual one. */
function Terms({ session: { module, view } }: AtTable) {
  const { options } = view.value.room;
  const unusual = module.options.filter((o) => o.name in options && !isDefault(o, options[o.name]));
  const values = Object.fromEntries(unusual.map(({ name }) => [name, options[name]]));
  if (unusual.length === 0) return null;
  return <p class="soft">{describeOptions(module, values).join(" · ")}</p>;
}

function StartButton({ session, missing }: AtTable & { missing: number }) {
  const t = texts();
  const ai = session.view.value.level === "free" ? undefined : usualAi(session.module);
  const early = ai ? t.startWithAi : t.startOpen;
  return (
    <Button
      kind={missing > 0 ? "plain" : "primary"}
      icon="play"
      onClick={() => session.send({ type: "start", ai })}
    >
      {missing > 0 ? early : t.start}
    </Button>
  );
}

export function PlayersDialog({ session, open, onClose }: Opener & PanelProps) {
  const invite = (
    <Button icon="link" onClick={() => open("invite")}>
      {roomTexts().invite}
    </Button>
  );
  return (
    <Dialog title={roomTexts().players} onClose={onClose} actions={invite}>
      <Chairs session={session} />
    </Dialog>
  );
}
