import { texts } from "texts:people";
import { useEffect, useRef } from "preact/hooks";
import { isolated, usualAi } from "../../i18n/terms";
import type { SeatRequest } from "../../protocol";
import { complain, request } from "../../session/api";
import type { TableSession } from "../../session/table";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";
import { Banner } from "../Banner";
import type { AtTable, Opener } from "../props";

function post({ id, token }: TableSession, route: string, body: object): void {
  request(`tables/${id}/${route}`, { token, body }).catch(complain);
}

/** What a free chair in a running game asks of this device, if anything. */
export function Vacancies({ session, open }: Opener) {
  const { you, host, waiting, room } = session.view.value;
  const t = texts();
  const [first] = room.requests;
  const own = room.requests.find(({ spectator }) => session.token.startsWith(spectator));
  if (host && first) return <Question session={session} wish={first} />;
  if (own && you === null) return <Asking session={session} seat={own.seat} />;
  if (you === null && !host) {
    return (
      <Banner icon="chair" text={t.chairIsFree}>
        <Button onClick={() => open("players")}>{t.sit}</Button>
      </Banner>
    );
  }
  const seat = waiting.find((each) => room.seats[each]?.kind === "open" && !room.seats[each].ai);
  if (seat === undefined) return null;
  const ai = usualAi(session.module);
  return (
    <Banner
      icon="chair"
      text={host ? t.awaitsChair({ chair: seat + 1 }) : t.awaitsHost({ chair: seat + 1 })}
    >
      {host && <Button onClick={() => open("invite")}>{t.inviteSomebody}</Button>}
      {host && ai && (
        <Button onClick={() => session.send({ type: "seat", seat, to: `ai:${ai}` })}>
          {t.seatAi}
        </Button>
      )}
    </Banner>
  );
}

function Question({ session, wish: { spectator, seat, name } }: AtTable & { wish: SeatRequest }) {
  const t = texts();
  const answer = (agree: boolean) => () => post(session, "answer", { spectator, agree });
  return (
    <Banner icon="help" text={t.asksFor({ name: isolated(name) || t.somebody, chair: seat + 1 })}>
      <Button onClick={answer(false)}>{t.turnDown}</Button>
      <Button kind="primary" onClick={answer(true)}>
        {t.letSit}
      </Button>
    </Banner>
  );
}

function Asking({ session, seat }: AtTable & { seat: number }) {
  const withdrawn = useRef(false);
  useEffect(
    () => () => {
      const { you, room } = session.view.peek();
      const stands = room.requests.some(({ spectator }) => session.token.startsWith(spectator));
      if (you === null && !stands && !withdrawn.current) toast(texts().turnedDown);
    },
    [session],
  );
  const withdraw = () => {
    withdrawn.current = true;
    post(session, "ask", {});
  };
  return (
    <Banner icon="clock" text={texts().asking({ chair: seat + 1 })}>
      <Button onClick={withdraw}>{texts().stopAsking}</Button>
    </Banner>
  );
}
