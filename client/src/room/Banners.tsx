import { texts } from "texts:room";
import { texts as refusals } from "texts:session";
import { useState } from "preact/hooks";
import { read, write } from "../browser/storage";
import { localise } from "../i18n/language";
import { say } from "../i18n/messages";
import type { TableSession } from "../session/table";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";
import { lazyPanel } from "./lazyPanel";
import type { Opener } from "./props";
import { follow } from "./rematch";

const Vacancies = lazyPanel((panels) => panels.Vacancies);
const Vote = lazyPanel((panels) => panels.Vote);

/** What holds up the game, or wants an answer, stays above the table until it is settled. */
export function Banners({ session, open }: Opener) {
  const { you, host, room } = session.view.value;
  const t = texts();
  const running = room.status === "playing" || room.status === "paused";
  const lent = running && you !== null && room.seats[you]?.ai;
  const mayResume = host || (room.idle && you !== null);
  const hasOpenChair = room.seats.some(({ kind }) => kind === "open");
  const { successor } = room;
  return (
    <div class="room-banners" aria-live="polite">
      {running && (room.status === "paused" || (room.idle && !(room.deserted && lent))) && (
        <Banner icon="pause" text={room.deserted ? t.deserted : room.idle ? t.idle : t.paused}>
          {mayResume && (
            <Button onClick={() => session.send({ type: "resume" })}>
              {room.deserted ? t.playOn : t.resume}
            </Button>
          )}
        </Banner>
      )}
      {room.status === "playing" && room.failed && (
        <Banner
          icon="warning"
          text={refusals().gameFailed({ game: localise(session.module.name) })}
        >
          {(host || you !== null) && (
            <Button onClick={() => session.send({ type: "resume" })}>{t.tryAgain}</Button>
          )}
        </Banner>
      )}
      {lent && (
        <Banner icon="robot" text={room.deserted ? t.awaitsYou : t.lent}>
          <Button onClick={() => session.send({ type: "lend", ai: null })}>{t.takeBack}</Button>
        </Banner>
      )}
      {room.proposal && <Vote session={session} proposal={room.proposal} />}
      {running && !room.proposal && <Stalled session={session} open={open} />}
      {running && hasOpenChair && <Vacancies session={session} open={open} />}
      {successor && (
        <Banner icon="rotate" text={t.rematchOffered}>
          <Button onClick={() => follow(session, successor)}>{t.joinRematch}</Button>
        </Banner>
      )}
    </div>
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
