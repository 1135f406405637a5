import { texts } from "texts:room";
import type { TableSession } from "../session/table";
import { Icon, type IconName } from "../ui/Icon";
import type { AtTable } from "./props";

interface Sign {
  kind: "offline" | "pending" | "absent" | "watching";
  icon: IconName;
  text: string;
}

/** The one thing most worth knowing about the connection. Brief troubles never come into view. */
export function Status({ session }: AtTable) {
  const sign = signOf(session);
  return (
    <p class="room-status" role="status">
      {sign && (
        // Every move is pending for an instant, which a screen reader need not say.
        <span
          key={sign.kind}
          class={`room-sign ${sign.kind}`}
          aria-hidden={sign.kind === "pending"}
        >
          <Icon name={sign.icon} />
          <span>{sign.text}</span>
        </span>
      )}
    </p>
  );
}

function signOf(session: TableSession): Sign | undefined {
  const t = texts();
  const pending = session.pending.value.length;
  const { you, host, waiting, room } = session.view.value;
  if (!session.online.value) {
    return {
      kind: "offline",
      icon: "offline",
      text: pending ? t.offlineWith({ count: pending }) : t.offline,
    };
  }
  if (pending) return { kind: "pending", icon: "send", text: t.sending };
  const absent = waiting.find((seat) => {
    const chair = room.seats[seat];
    return chair?.kind === "human" && !chair.ai && !session.presence.value.seats.includes(seat);
  });
  if (absent !== undefined) {
    return { kind: "absent", icon: "person", text: t.away({ name: session.nameOf(absent) }) };
  }
  return you === null && !host ? { kind: "watching", icon: "eye", text: t.watching } : undefined;
}
