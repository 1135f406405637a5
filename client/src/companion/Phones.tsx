/** Bringing other devices to the table, and saying what each is for. */

import { texts } from "texts:companion";
import { Invite } from "../room/people/Invite";
import type { AtTable } from "../room/props";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SeatBadge } from "../ui/SeatBadge";
import { isPrivate, mayEnter, type Role } from "./role";

interface Props extends AtTable {
  role: Role | null;
  onChange(role: Role): void;
}

export function RoleQuestion({ session, role, onChange }: Props) {
  const t = texts();
  const picks = (wanted: Role) => ({
    "aria-pressed": role === wanted,
    onClick: () => onChange(wanted),
  });
  const people = session.view.value.room.seats.flatMap(({ ai }, seat) => (ai ? [] : [seat]));
  return (
    <section class="real-roles stack">
      <h2>{t.whichRole}</h2>
      <div class="real-buttons">
        {people.map((seat) => (
          <Button key={seat} {...picks(seat)}>
            <SeatBadge seat={seat} name={session.nameOf(seat)} />
          </Button>
        ))}
      </div>
      <div class="real-buttons">
        {mayEnter(session) && (
          <Button icon="people" {...picks("table")}>
            {t.wholeTable}
          </Button>
        )}
        <Button icon="trophy" {...picks("scoreboard")}>
          {t.scoreboard}
        </Button>
      </div>
    </section>
  );
}

export function PhonesDialog({ session, role, onChange, onClose }: Props & { onClose(): void }) {
  const choose = (picked: Role) => {
    onChange(picked);
    onClose();
  };
  return (
    <Dialog title={texts().phones} onClose={onClose}>
      <p>{texts().phonesHelp}</p>
      <Invite session={session} />
      {!isPrivate(session) && <RoleQuestion session={session} role={role} onChange={choose} />}
    </Dialog>
  );
}

/** The scoreboard keeps the QR code in view, for whoever gets their phone out later. */
export function JoinCorner({ session }: AtTable) {
  return (
    <aside class="real-corner" aria-label={texts().phones}>
      <Invite session={session} />
    </aside>
  );
}
