import { terms, titleOf, usualAi } from "../i18n/terms";
import { complain } from "../session/api";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { otherLanguage } from "../ui/LanguageButton";
import { MenuButton, type MenuEntries } from "../ui/Menu";
import { Link } from "../ui/router";
import { SeatBadge } from "../ui/SeatBadge";
import { ChatButton } from "./chat/ChatDialog";
import type { Conversation } from "./chat/conversation";
import { hasCompany } from "./company";
import { exportGame } from "./export";
import type { AtTable, Opener } from "./props";
import { texts } from "./texts";
import { Deadline } from "./turn/Deadline";

interface Props extends Opener {
  chat: Conversation;
  passTo(seat: number): void;
}

export function Header({ session, chat, open, passTo }: Props) {
  const { you, undo, room } = session.view.value;
  const t = texts();
  const social = hasCompany(session) || chat.lines.value.length > 0;
  const sharing = session.seats.value.length > 1;
  const seats = session.seats.value
    .filter((seat) => seat !== you)
    .map((seat) => ({ label: t.playAs(session.nameOf(seat)), onSelect: () => passTo(seat) }));
  return (
    <header class="room-header">
      <Link to="" class="button quiet square" aria-label={terms().lobby} title={terms().lobby}>
        <Icon name="home" />
      </Link>
      <h1 class={room.deadline ? "sr-only" : undefined}>
        {sharing ? <SeatBadge seat={you} name={session.nameOf(you)} /> : titleOf(session.module)}
      </h1>
      <Status session={session} />
      {room.deadline && <Deadline session={session} deadline={room.deadline} />}
      {sharing && <MenuButton icon="people" label={t.switchSeat} entries={seats} />}
      {you !== null && room.status !== "waiting" && (
        <IconButton
          icon="undo"
          label={undo === "consent" && social ? t.askUndo : t.undo}
          disabled={!undo || room.proposal !== null}
          onClick={() => session.send({ type: "undo" })}
        />
      )}
      {social && <ChatButton session={session} chat={chat} onClick={() => open("chat")} />}
      <MenuButton icon="menu" label={t.menu} entries={menuOf({ session, open })} />
    </header>
  );
}

/** Each sign fades in late, so that a short wait goes unnoticed. */
function Status({ session }: AtTable) {
  const t = texts();
  const pending = session.pending.value.length;
  const { you, host } = session.view.value;
  let sign = null;
  if (!session.online.value) {
    sign = (
      <span key="offline" class="room-sign offline">
        <Icon name="offline" />
        <span>{pending > 0 ? t.offlineWith(pending) : t.offline}</span>
      </span>
    );
  } else if (pending > 0) {
    sign = (
      <span key="pending" class="room-sign pending" aria-hidden="true">
        <span class="spinner" />
        <span>{t.sending}</span>
      </span>
    );
  } else if (you === null && !host) {
    sign = (
      <span key="watching" class="room-sign">
        <Icon name="eye" />
        <span>{t.watching}</span>
      </span>
    );
  }
  return (
    <p class="room-status" role="status">
      {sign}
    </p>
  );
}

function menuOf({ session, open }: Opener): MenuEntries {
  const { you, host, room, level } = session.view.value;
  const t = texts();
  const started = room.status !== "waiting";
  const playing = room.status === "playing";
  const ai = usualAi(session.module);
  const mayLeave = playing && you !== null && ai !== undefined && level !== "free";
  const other = otherLanguage();
  return [
    { icon: "book", label: terms().rules, onSelect: () => open("rules") },
    started && { icon: "people", label: t.players, onSelect: () => open("players") },
    started && { icon: "link", label: t.invite, onSelect: () => open("invite") },
    { icon: "settings", label: t.settings, onSelect: () => open("settings") },
    { icon: "globe", label: other.name, onSelect: other.choose },
    started && { icon: "play", label: t.replay, divided: true, onSelect: () => open("replay") },
    started && {
      icon: "download",
      label: t.export,
      onSelect: () => exportGame(session).catch(complain),
    },
    (you !== null || host) && {
      icon: "phone",
      label: t.handOver,
      onSelect: () => open("handOver"),
    },
    host &&
      playing && { icon: "pause", label: t.pause, onSelect: () => session.send({ type: "pause" }) },
    mayLeave &&
      !room.seats[you]?.ai && {
        icon: "robot",
        label: t.lend,
        onSelect: () => session.send({ type: "lend", ai }),
      },
    mayLeave && {
      icon: "flag",
      label: t.resign,
      danger: true,
      divided: true,
      onSelect: () => open("resign"),
    },
    host && {
      icon: "trash",
      label: t.remove,
      danger: true,
      divided: !mayLeave,
      onSelect: () => open("remove"),
    },
  ];
}
