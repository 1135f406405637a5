import { texts } from "texts:people";
import { texts as roomTexts } from "texts:room";
import { usualAi } from "../../i18n/terms";
import { describeOptions, isDefault } from "../../options/describe";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { AtTable, Opener, PanelProps } from "../props";
import { Chairs } from "./Chairs";
import { Invite } from "./Invite";

export function WaitingRoom({ session }: AtTable) {
  const { room, host, level } = session.view.value;
  const t = texts();
  const missing = room.seats.filter(({ kind }) => kind === "open").length;
  const ai = level === "free" ? undefined : usualAi(session.module);
  const invite = (
    <section class="paper paper-sheet stack">
      <h2>{t.inviteFriends}</h2>
      <Invite session={session} />
    </section>
  );
  // A host's first job is to invite; a guest first wants to see who is here.
  return (
    <div class="room-waiting">
      {host && invite}
      <section class="paper paper-sheet stack">
        <h2 aria-live="polite">{t.waitingFor({ count: missing })}</h2>
        <Terms session={session} />
        <Chairs session={session} />
        <p class="soft">{t.startsItself}</p>
        {host && (
          <Button onClick={() => session.send({ type: "start", ai })}>
            {ai ? t.startWithAi : t.startOpen}
          </Button>
        )}
      </section>
      {!host && invite}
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
