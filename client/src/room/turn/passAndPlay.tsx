import { texts } from "texts:room";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Zone } from "../../protocol";
import type { TableSession } from "../../session/table";
import { TRIAL } from "../../session/trial";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import type { AtTable } from "../props";
import { awaitedSeats } from "./awaited";

/** Whoever has just played sees what came of it before the screen is covered. */
const LAST_LOOK_MS = 1200;

interface Turn {
  /** The seat to which the device is being passed, while the table is hidden. */
  covered: number | null;
  passTo(seat: number): void;
  uncover(): void;
}

function hasSecrets({ module, view }: TableSession): boolean {
  if (module.id === TRIAL) return false; // Its author plays every seat.
  const isSecret = ({ kind, visible }: Zone) => (visible ? visible === "owner" : kind === "hand");
  const secret = module.zones.filter(isSecret).map(({ id }) => id);
  return view.value.pieces.some(({ zone }) => secret.includes(zone));
}

/** Makes a device with several seats follow whichever of them is awaited. */
export function usePassAndPlay(session: TableSession): Turn {
  const { you, legal, room } = session.view.value;
  const awaited = awaitedSeats(session);
  // Beside a real game with no secrets, the server offers this device the steps of all its seats.
  const served = room.chance === "manual" && legal.length > 0;
  const next = served || (you !== null && awaited.includes(you)) ? undefined : awaited[0];
  // After a reload, nobody knows who is holding the device.
  const [covered, setCovered] = useState(() =>
    session.seats.value.length > 1 && hasSecrets(session) ? (next ?? you) : null,
  );
  /** Somebody who has picked a seat by hand keeps it until the game moves on. */
  const pickedAt = useRef<number | null>(null);
  const picked = pickedAt.current === session.view.value.seq;
  const settled = session.online.value && session.pending.value.length === 0;

  useEffect(() => {
    if (next === undefined || picked || !settled) return;
    if (!hasSecrets(session)) return session.playAs(next);
    const timer = setTimeout(() => setCovered(next), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [session, next, picked, settled]);

  useEffect(() => {
    if (covered !== null) session.playAs(covered);
  }, [session, covered]);

  const passTo = (seat: number) => {
    pickedAt.current = session.view.value.seq;
    if (hasSecrets(session)) setCovered(seat);
    else session.playAs(seat);
  };
  const stillOurs = covered !== null && session.seats.value.includes(covered);
  return { covered: stillOurs ? covered : null, passTo, uncover: () => setCovered(null) };
}

export function PrivacyScreen({ session, seat, turn }: AtTable & { seat: number; turn: Turn }) {
  const name = session.nameOf(seat);
  return (
    <main class="placeholder page room-cover">
      <SeatBadge seat={seat} />
      <h1 aria-live="polite">{texts().passTo({ name })}</h1>
      <Button
        kind="primary"
        icon="eye"
        disabled={session.view.value.you !== seat}
        onClick={turn.uncover}
      >
        {texts().uncover({ name })}
      </Button>
    </main>
  );
}
