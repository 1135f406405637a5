import type { ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Exits, ExitsContext } from "../playback/exits";
import { Banners } from "../room/Banners";
import { ChatDialog } from "../room/chat/ChatDialog";
import { Conversation } from "../room/chat/conversation";
import { lazyPanel } from "../room/lazyPanel";
import type { AtTable, PanelName, PanelProps } from "../room/props";
import { rematch, useSuccessor } from "../room/rematch";
import { showsCompanion } from "../room/screens";
import { useTurnAlerts } from "../room/turn/alerts";
import { PrivacyScreen, usePassAndPlay } from "../room/turn/passAndPlay";
import { Play } from "../screen/Play";
import { useAction } from "../session/useRequest";
import { useBack } from "../ui/back";
import { Loading, lazy } from "../ui/lazy";
import { navigate } from "../ui/router";
import { Header } from "./Header";

const Replay = lazy(async () => (await import("../replay/Replay")).Replay);
const Companion = lazy(async () => (await import("../companion/Companion")).Companion);
const WaitingRoom = lazyPanel((panels) => panels.WaitingRoom, { quiet: false });
const PlayersDialog = lazyPanel((panels) => panels.PlayersDialog);
const RemoveDialog = lazyPanel((panels) => panels.RemoveDialog);

const DIALOGS: Partial<Record<PanelName, ComponentType<PanelProps>>> = {
  invite: lazyPanel((panels) => panels.InviteDialog),
  settings: lazyPanel((panels) => panels.SettingsDialog),
  rules: lazyPanel((panels) => panels.RulesDialog),
  handOver: lazyPanel((panels) => panels.HandOverDialog),
  amend: lazyPanel((panels) => panels.AmendDialog),
  resign: lazyPanel((panels) => panels.ResignDialog),
  export: lazyPanel((panels) => panels.ExportDialog),
};

/** All that surrounds a game: the header, news of the room, and the dialogs. */
export function Room({ session }: AtTable) {
  const [panel, open] = useState<PanelName | null>(null);
  const [replayFrom, setReplayFrom] = useState<number>();
  const chat = useMemo(() => new Conversation(session), [session]);
  useEffect(() => chat.follow(), [chat]);
  useTurnAlerts(session);
  useSuccessor(session);
  const turn = usePassAndPlay(session);
  const { run } = useAction();
  const exits: Exits = {
    rematch: () => run(() => rematch(session)),
    replay(seq) {
      setReplayFrom(seq);
      open("replay");
    },
    lobby: () => navigate(""),
  };

  const close = () => {
    setReplayFrom(undefined);
    open(null);
  };
  useBack(panel === "replay" ? close : undefined);
  if (turn.covered !== null)
    return <PrivacyScreen session={session} seat={turn.covered} turn={turn} />;
  if (panel === "replay") return <Replay session={session} from={replayFrom} onClose={close} />;
  const Panel = panel && DIALOGS[panel];
  return (
    <div class="room">
      <Header session={session} chat={chat} open={open} passTo={turn.passTo} />
      <main class="room-main">
        <Banners session={session} open={open} />
        <ExitsContext.Provider value={exits}>
          <Screen session={session} />
        </ExitsContext.Provider>
      </main>
      {Panel && <Panel session={session} onClose={close} />}
      {panel === "players" && <PlayersDialog session={session} open={open} onClose={close} />}
      {panel === "remove" && <RemoveDialog id={session.id} onClose={close} />}
      {panel === "chat" && <ChatDialog session={session} chat={chat} onClose={close} />}
    </div>
  );
}

/** Picks what fills the room. */
function Screen({ session }: AtTable) {
  const { room } = session.view.value;
  if (room.status === "waiting") return <WaitingRoom session={session} />;
  const Table = showsCompanion(session.view.value) ? Companion : Play;
  return (
    <div class="room-stage">{session.ready.value ? <Table session={session} /> : <Loading />}</div>
  );
}
