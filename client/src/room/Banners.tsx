import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { listOf } from "../i18n/language";
import { say } from "../i18n/messages";
import type { Proposal } from "../protocol/table";
import type { TableSession } from "../session/table";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/router";
import { read, write } from "../ui/storage";
import type { Conversation } from "./chat/conversation";
import type { AtTable, Opener } from "./props";
import { texts } from "./texts";
import { useWish } from "./wishes";

/** The longest text that fits beside its button on a phone. */
const BRIEF = 40;

/** What holds up the game, or wants an answer, stays above the table until it is settled. */
export function Banners({ session, chat, open }: Opener & { chat: Conversation }) {
  const { you, host, room } = session.view.value;
  const t = texts();
  const running = room.status === "playing" || room.status === "paused";
  const lent = running && you !== null && room.seats[you]?.ai;
  const mayResume = host || (room.idle && you !== null);
  const hasOpenChair = room.seats.some(({ kind }) => kind === "open");
  return (
    <div class="room-banners" aria-live="polite">
      {running && (room.status === "paused" || room.idle) && (
        <Banner icon="pause" text={room.idle ? t.idle : t.paused}>
          {mayResume && (
            <Button onClick={() => session.send({ type: "resume" })}>{t.resume}</Button>
          )}
        </Banner>
      )}
      {lent && (
        <Banner icon="robot" text={t.lent}>
          <Button onClick={() => session.send({ type: "lend", ai: null })}>{t.takeBack}</Button>
        </Banner>
      )}
      {room.proposal && <Vote session={session} proposal={room.proposal} />}
      {running && !room.proposal && <Stalled session={session} open={open} />}
      {running && you === null && !host && hasOpenChair && (
        <Banner icon="chair" text={t.chairIsFree}>
          <Button onClick={() => open("players")}>{t.sitDown}</Button>
        </Banner>
      )}
      {room.status === "over" && chat.rematch.value && (
        <Banner icon="rotate" text={t.rematchOffered}>
          <Link to={`t/${chat.rematch.value}`} class="button">
            {t.joinRematch}
          </Link>
        </Banner>
      )}
    </div>
  );
}

function Banner(props: { icon: IconName; text: string; children?: ComponentChildren }) {
  return (
    <div class={`room-banner paper ${props.text.length <= BRIEF ? "brief" : ""}`}>
      <Icon name={props.icon} />
      <p>{props.text}</p>
      <div class="cluster">{props.children}</div>
    </div>
  );
}

function Vote({ session, proposal }: AtTable & { proposal: Proposal }) {
  const { id, seat, awaiting } = proposal;
  const { you, host } = session.view.value;
  const t = texts();
  const vote = (agree: boolean) => () => session.send({ type: "vote", proposal: id, agree });
  const wish = useWish(session, proposal);
  if (you !== null && awaiting.includes(you)) {
    return (
      <Banner icon="help" text={wish}>
        <Button onClick={vote(false)}>{t.refuse}</Button>
        <Button kind="primary" onClick={vote(true)}>
          {t.agree}
        </Button>
      </Banner>
    );
  }
  const waiting = t.awaitingConsent(listOf(awaiting.map(session.nameOf)));
  const mine = seat === null ? host : seat === you;
  return (
    <Banner icon="clock" text={mine ? waiting : `${wish} ${waiting}`}>
      {mine && <Button onClick={vote(false)}>{t.withdraw}</Button>}
    </Banner>
  );
}

export function mayAmend({ view, module }: TableSession): boolean {
  return view.value.you !== null && module.options.some(({ amendable }) => amendable);
}

/** Each cause is dismissed once, for as long as the tab is open. */
function Stalled({ session, open }: Opener) {
  const { stalled } = session.view.value;
  const key = `stall-dismissed.${session.id}`;
  const [dismissed, setDismissed] = useState(() => read(key, "", "sessionStorage"));
  if (!stalled || stalled.key === dismissed) return null;
  const t = texts();
  const dismiss = () => {
    write(key, stalled.key, "sessionStorage");
    setDismissed(stalled.key);
  };
  return (
    <Banner icon="warning" text={say(session.reader, stalled)}>
      {mayAmend(session) && <Button onClick={() => open("amend")}>{t.proposeLimit}</Button>}
      <Button kind="quiet" onClick={dismiss}>
        {t.dismiss}
      </Button>
    </Banner>
  );
}
