import { texts } from "texts:room";
import { useEffect, useState } from "preact/hooks";
import { duration } from "../../i18n/terms";
import type { Room } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { announce } from "../../ui/toast";
import type { AtTable } from "../props";

const URGENT_SECONDS = 10;

export function Deadline({
  session,
  deadline,
}: AtTable & { deadline: NonNullable<Room["deadline"]> }) {
  const { seat, at, seconds } = deadline;
  const [, tick] = useState(0);
  const left = Math.min(seconds, Math.max(0, Math.ceil(at - session.now())));
  const urgent = seat === session.view.value.you && left <= URGENT_SECONDS;
  const label = texts().timeLeft({ name: session.nameOf(seat), time: duration(left) });

  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    if (urgent) announce(label);
  }, [urgent]);

  return (
    <div
      class={`room-deadline ${urgent ? "urgent" : ""}`}
      role="timer"
      aria-label={label}
      title={label}
    >
      <SeatBadge seat={seat} />
      <Icon name="clock" />
      {clockFace(left)}
      <span class="room-fuse" style={{ scale: `${left / seconds} 1` }} />
    </div>
  );
}

function clockFace(seconds: number): string {
  if (seconds >= 3600) return duration(seconds, "short");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
