import { listOf } from "../i18n/language";
import { Steps } from "../play/Steps";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import type { Desk } from "./desk";
import { texts } from "./texts";

/** What the rules have to say: whose turn it is and what is due, or what was done against them. */
export function Assist({ desk }: { desk: Desk }) {
  return (
    <section class="free-assist" aria-label={texts().assist.title}>
      {desk.view.departures.length > 0 ? <Departures desk={desk} /> : <Turn desk={desk} />}
    </section>
  );
}

function Turn({ desk }: { desk: Desk }) {
  const { view, session } = desk;
  const { waiting, winners, you, choices, by_chance } = view;
  const words = texts().assist;
  const names = (seats: number[]) => listOf(seats.map((seat) => session.nameOf(seat)));
  const yours = you !== null && waiting.includes(you);
  const waited = yours ? words.yourTurn : waiting.length > 0 && words.waitingFor(names(waiting));
  return (
    <>
      <div class="free-turn">
        <p>
          {(winners.length ? winners : waiting).map((seat) => (
            <SeatBadge key={seat} seat={seat} />
          ))}
          {winners.length ? words.won(names(winners), winners.length) : waited}
        </p>
        {yours && desk.mayAct && !by_chance && choices.length > 0 && (
          <Button icon="robot" onClick={() => session.send({ type: "delegate" })}>
            {words.delegate}
          </Button>
        )}
      </div>
      <Steps />
    </>
  );
}

function Departures({ desk }: { desk: Desk }) {
  const { view, session } = desk;
  const words = texts().assist;
  return (
    <div class="free-departures paper">
      <div role="alert">
        <h2>
          <Icon name="warning" /> {words.departed}
        </h2>
        <ul class="plain-list">
          {view.departures.slice(-3).map(({ seat, reason }) => (
            <li>
              <SeatBadge seat={seat} name={`${session.nameOf(seat)}:`} /> {desk.say(reason)}
            </li>
          ))}
        </ul>
        {view.problem && (
          <p class="free-problem">
            {words.cannotKeep} {desk.say(view.problem)}
          </p>
        )}
      </div>
      {desk.mayAct && (
        <div class="cluster">
          <Button icon="undo" onClick={() => session.send({ type: "revert" })}>
            {words.revert}
          </Button>
          <Button
            kind="primary"
            icon="check"
            disabled={!!view.problem}
            onClick={() => session.send({ type: "keep" })}
          >
            {words.keep}
          </Button>
        </div>
      )}
    </div>
  );
}
