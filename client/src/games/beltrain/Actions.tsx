/** The decision at hand. Each button says what it leads to. */

import { texts } from "texts:beltrain/screen";
import type { ComponentChildren } from "preact";
import { ActionBar } from "../../play/ActionBar";
import { Steps } from "../../play/Steps";
import type { Choice } from "../../protocol";
import { Button } from "../../ui/Button";
import { useKeys } from "../../ui/keys";
import { Art } from "./Art";
import { type Colour, stopsOf, useGame } from "./game";
import { Stops, titleNames } from "./Holdings";
import type { Sweep } from "./sweep";

export function Actions({ sweep }: { sweep: Sweep }) {
  const [{ phase, prompt, active }, { say, you, choices }] = useGame();
  const words = texts();
  if (phase === "lay") {
    return (
      <ActionBar prompt={words.arrange}>{sweep.yours && <SweepActions sweep={sweep} />}</ActionBar>
    );
  }
  const yourRoll = phase === "roll" && active === you && choices.length === 1;
  return (
    <ActionBar prompt={yourRoll ? undefined : say(prompt)}>
      <Steps draw={(choice) => <Offer choice={choice} />} />
    </ActionBar>
  );
}

function SweepActions({ sweep }: { sweep: Sweep }) {
  const [, { session }] = useGame();
  const picks = sweep.cards.map((card) => [card.zone.at(-1), () => sweep.pick(card)]);
  useKeys({ ...Object.fromEntries(picks), " ": sweep.confirm });
  return (
    <div class="play-steps" data-count="2">
      <Button kind="primary" icon="check" data-step="lay" onClick={sweep.confirm}>
        {texts().layThese}
      </Button>
      <Button icon="robot" onClick={() => session.send({ type: "delegate" })}>
        {texts().layForMe}
      </Button>
    </div>
  );
}

function Offer({ choice }: { choice: Choice }) {
  const [, { say, choices }] = useGame();
  const [verb, detail] = choice.step.split(" ");
  const face = verb === "roll" ? `die-${detail ?? 5}` : verb === "again" ? "die-5" : choice.face;
  // Where there are many alike, a phone has room for their pictures alone.
  const terse = face && choices.length > 2 && verb !== "customs";
  return (
    <>
      {face && <Art face={face} />}
      <span class="bt-offer">
        <span class={terse ? "bt-spare" : undefined}>{say(choice.label)}</span>
        <Consequence choice={choice} />
      </span>
    </>
  );
}

function Consequence({ choice }: { choice: Choice }): ComponentChildren {
  const [{ players, active, route, entries }, { say, module }] = useGame();
  const words = texts();
  const [verb, detail = ""] = choice.step.split(" ");
  const { colour, count = 1 } = (choice.label.values as { colour: Colour; count?: number }) ?? {};
  const held = players[active]?.tokens[colour] ?? 0;
  const balance = (change: number) => (
    <small>
      <span class="bt-spare">{words.youHold} </span>
      {held} → {held + change}
    </small>
  );
  switch (verb) {
    case "collect":
    case "take":
      return count > 0 && balance(count);
    case "pay":
      return balance(-1);
    case "enter": {
      const outcome = entries?.[detail]?.outcome;
      return outcome && <small>{say(outcome)}</small>;
    }
    case "buy":
      if (stopsOf(route).length === 0) return <small>{words.operativeAtOnce}</small>;
      return (
        <small>
          {words.route} <Stops route={route} />
          <span class="sr-only">{titleNames(module, stopsOf(route))}</span>
        </small>
      );
    case "dissolve":
      return <small class="bt-spare">{words.refund}</small>;
  }
  return null;
}
