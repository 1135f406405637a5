import { texts } from "texts:room";
import { listOf } from "../i18n/language";
import type { Proposal } from "../protocol";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";
import { useWish } from "./proposals";
import type { AtTable } from "./props";

export function Vote({ session, proposal }: AtTable & { proposal: Proposal }) {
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
  const waiting = t.awaitingConsent({ names: listOf(awaiting.map(session.nameOf)) });
  const mine = seat === null ? host : seat === you;
  return (
    <Banner icon="clock" text={mine ? waiting : `${wish} ${waiting}`}>
      {mine && <Button onClick={vote(false)}>{t.withdraw}</Button>}
    </Banner>
  );
}
