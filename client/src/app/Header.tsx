import { texts } from "texts:room";
import { texts as terms } from "texts:terms";
import { tracksHands } from "../companion/role";
import { sideName, titleOf, usualAi } from "../i18n/terms";
import { UndoButtons } from "../play/undo";
import { mayAmend } from "../room/Banners";
import { ChatButton } from "../room/chat/ChatDialog";
import type { Conversation } from "../room/chat/conversation";
import { hasCompany } from "../room/company";
import { exportGame, isDealtAgain } from "../room/export";
import type { Opener } from "../room/props";
import { Status } from "../room/Status";
import { drawn, hasCompanion } from "../room/screens";
import { Deadline } from "../room/turn/Deadline";
import { TRIAL } from "../session/trial";
import { Icon } from "../ui/Icon";
import { otherLanguages } from "../ui/LanguageButton";
import { MenuButton, type MenuEntries } from "../ui/Menu";
import { Link } from "../ui/router";
import { SeatBadge } from "../ui/SeatBadge";

interface Props extends Opener {
  chat: Conversation;
  passTo(seat: number): void;
}

export function Header({ session, chat, open, passTo }: Props) {
  const { you, host, room, level } = session.view.value;
  const t = texts();
  const social = hasCompany(session) || chat.lines.value.length > 0;
  const servesAll = room.chance === "manual" && !tracksHands(session);
  const sharing = session.seats.value.length > 1 && !servesAll;
  // A game with rules shows the sides on its own screen.
  const side = level === "free" && !sharing && sideName(session.module, you);
  const seats = session.seats.value
    .filter((seat) => seat !== you)
    .map((seat) => ({
      label: t.playAs({ name: session.nameOf(seat) }),
      onSelect: () => passTo(seat),
    }));
  return (
    <header class="room-header">
      {host && session.module.id === TRIAL ? (
        <Link to="editor/trial" class="button quiet" aria-label={t.toEditor} title={t.toEditor}>
          <Icon name="back" />
          <Icon name="edit" />
        </Link>
      ) : (
        <Link to="" class="button quiet square" aria-label={terms().lobby} title={terms().lobby}>
          <Icon name="home" />
        </Link>
      )}
      <h1 class={room.deadline ? "sr-only" : undefined}>
        {side && <span>{side} · </span>}
        {sharing ? <SeatBadge seat={you} name={session.nameOf(you)} /> : titleOf(session.module)}
      </h1>
      <Status session={session} />
      {room.deadline && <Deadline session={session} deadline={room.deadline} />}
      {sharing && <MenuButton icon="people" label={t.switchSeat} entries={seats} />}
      {(you !== null || host) && room.status !== "waiting" && (
        <UndoButtons session={session} social={social} />
      )}
      {social && <ChatButton session={session} chat={chat} onClick={() => open("chat")} />}
      <MenuButton icon="menu" label={t.menu} entries={menuOf({ session, open })} />
    </header>
  );
}

function menuOf({ session, open }: Opener): MenuEntries {
  const { you, host, room, level } = session.view.value;
  const t = texts();
  const started = room.status !== "waiting";
  const playing = room.status === "playing";
  const ai = usualAi(session.module);
  const mayLeave = playing && you !== null && ai !== undefined && level !== "free";
  return [
    { icon: "book", label: terms().rules, onSelect: () => open("rules") },
    started && { icon: "people", label: t.players, onSelect: () => open("players") },
    started && { icon: "link", label: t.invite, onSelect: () => open("invite") },
    { icon: "settings", label: t.settings, onSelect: () => open("settings") },
    ...otherLanguages().map(({ name, choose }) => ({
      icon: "globe" as const,
      label: name,
      onSelect: choose,
    })),
    started &&
      hasCompanion(session.view.value) &&
      !room.ledger && {
        icon: "cards",
        label: drawn.value ? t.showCompanion : t.showDrawn,
        onSelect: () => (drawn.value = !drawn.value),
      },
    started &&
      !room.ledger && {
        icon: "play",
        label: t.replay,
        divided: true,
        onSelect: () => open("replay"),
      },
    started && {
      icon: "download",
      label: t.export,
      onSelect: () => (isDealtAgain(session) ? open("export") : exportGame(session)),
    },
    (you !== null || host) && {
      icon: "phone",
      label: t.handOver,
      onSelect: () => open("handOver"),
    },
    playing &&
      level !== "free" &&
      mayAmend(session) && { icon: "clock", label: t.proposeLimit, onSelect: () => open("amend") },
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
