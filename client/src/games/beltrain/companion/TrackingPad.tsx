import { texts } from "texts:beltrain/companion";
import { texts as tableTexts } from "texts:beltrain/screen";
import { useContext } from "preact/hooks";
import { CardGrid } from "../../../companion/CardGrid";
import { Frame } from "../../../companion/Frame";
import { ToolContext } from "../../../companion/Tools";
import { useSteps, useTap } from "../../../companion/taps";
import { isAi } from "../../../companion/words";
import type { Table } from "../../../playback/table";
import type { Choice } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { useKeys } from "../../../ui/keys";
import { SeatBadge } from "../../../ui/SeatBadge";
import { Art } from "../Art";
import { type Game, PLACES, stopsOf, useGame } from "../game";
import { Stops } from "../Holdings";
import { positionOf } from "./editor/position";
import { TokenButtons } from "./TokenButtons";

const DRAWING = ["open", "fill", "draw"];
const SET_UP = ["token", "first", "open"];

export function TrackingPad() {
  const [game, table] = useGame();
  const { phase, round } = game;
  const open = useContext(ToolContext);
  const fresh = SET_UP.includes(phase) && !table.view.undo;
  return (
    <Frame prompt={questionOf(game, table)}>
      {phase === "roll" || phase === "depot" ? (
        <Dice />
      ) : DRAWING.includes(phase) ? (
        <Draws key={`${round} ${phase}`} />
      ) : phase === "lay" ? (
        <Laying />
      ) : (
        <Decision choices={table.choices} />
      )}
      {fresh && (
        <Button icon="edit" onClick={() => open("correct")}>
          {texts().alreadyPlaying}
        </Button>
      )}
    </Frame>
  );
}

/** The rules' own prompts describe the game, and these say what to tap. */
function questionOf({ phase, prompt, active, row, drawn }: Game, table: Table): string {
  const { ask } = texts();
  const name = table.nameOf(active);
  const forAi = isAi(table.view, active);
  switch (phase) {
    case "token":
    case "inspector":
    case "lay":
    case "depot":
      return ask[phase]({ name });
    case "first":
      return ask.first;
    case "roll":
      return (forAi ? ask.rollFor : ask.roll)({ name });
    case "open":
    case "fill":
      return ask.fill({ place: row.indexOf(null) + 1 });
    case "draw":
      return (forAi ? ask.drawFor : ask.draw)({
        name,
        count: PLACES.length - row.length - drawn.length,
      });
  }
  return table.say(prompt);
}

/** Each die says where it would lead. At a depot, tapping one is the choice to roll again too. */
function Dice() {
  const [{ phase, rolls }, { session, choices, say }] = useGame();
  const tap = useTap();
  // Two commands, so that an undo takes back a mistaken die and leaves the choice to roll.
  const first = phase === "depot" ? ["again"] : [];
  const press = (roll: number) => () =>
    tap(...[...first, `roll ${roll}`].map((step) => ({ type: "step" as const, step })));
  useKeys(Object.fromEntries(rolls.map(({ roll }) => [roll, press(roll)])));
  // With taps waiting to be sent, the real trains are ahead of these forecasts.
  const current = session.online.value || session.pending.value.length === 0;
  return (
    <>
      <div class="btr-dice real-many">
        {rolls.map(({ roll, path, outcome }) => (
          <Button key={roll} data-step={`roll ${roll}`} onClick={press(roll)}>
            <span class="sr-only">{say({ key: "step.rolled", values: { roll } })}</span>
            <span>
              <Art face={`die-${roll}`} />
              {current && <b>→ {path.at(-1)}</b>}
            </span>
            <small>{current && outcome && say(outcome)}</small>
          </Button>
        ))}
      </div>
      {phase === "depot" && <Decision choices={choices.filter(({ step }) => step === "stay")} />}
    </>
  );
}

function Draws() {
  const [game, { session, choices, say }] = useGame();
  const [take, tap] = [useSteps(), useTap()];
  const t = texts();
  const picks = choices.map(({ step, label, face = "" }) => ({
    face,
    step,
    label: game.deck[face] ? say(label) : `${say(label)} (${t.notInDeck})`,
    doubtful: !game.deck[face],
    onPick: () => take(step),
  }));
  const shuffled = () =>
    tap({ type: "edit", position: { ...positionOf(game), discard: [] }, base: positionOf(game) });
  // The real deck may be thinner than ours, and run out first.
  const likelyShuffled = game.discard.length > Object.values(game.deck).reduce((a, b) => a + b, 0);
  return (
    <>
      <CardGrid key={game.discard.length} picks={picks} />
      {likelyShuffled && (
        <Button
          kind="quiet"
          icon="shuffle"
          disabled={session.pending.value.length > 0}
          onClick={shuffled}
        >
          {t.shuffled}
        </Button>
      )}
    </>
  );
}

/** People mostly enter the cards as they laid them, which one tap confirms. */
function Laying() {
  const [{ drawn }, { choices, say }] = useGame();
  const take = useSteps();
  // Once the cards that are left are all alike, the server lays them by itself.
  const chosen = drawn.filter((_, index) => new Set(drawn.slice(index)).size > 1);
  const picks = choices.map(({ step, label, face = "" }) => ({
    face,
    step,
    label: say(label),
    onPick: () => take(step),
  }));
  return (
    <>
      <p class="soft btr-centred">{texts().orOneByOne}</p>
      <CardGrid picks={picks} />
      <div class="real-buttons">
        <Button
          kind="primary"
          icon="check"
          data-step="lay"
          onClick={() => take(...chosen.map((card) => `lay ${card}`))}
        >
          {texts().laidAsShown}
        </Button>
      </div>
    </>
  );
}

function Decision({ choices }: { choices: Choice[] }) {
  const take = useSteps();
  const tokens = choices.filter(({ step }) => /^(token|take|pay) /.test(step));
  const others = choices.filter((choice) => !tokens.includes(choice));
  const [verb] = tokens[0]?.step.split(" ") ?? [];
  const colours = tokens.map(({ step }) => step.slice(`${verb} `.length));
  return (
    <>
      {others.length > 0 && (
        <div class="real-buttons real-many btr-offers">
          {others.map((choice) => (
            <Button
              key={choice.step}
              kind="primary"
              data-step={choice.step}
              onClick={() => take(choice.step)}
            >
              <Offer choice={choice} />
            </Button>
          ))}
        </div>
      )}
      {verb && (
        <TokenButtons
          verb={verb}
          colours={colours}
          onPick={(colour) => take(`${verb} ${colour}`)}
        />
      )}
    </>
  );
}

function Offer({ choice: { step, label, face } }: { choice: Choice }) {
  const [{ route, entries }, { say, nameOf }] = useGame();
  const [verb, detail = ""] = step.split(" ");
  if (verb === "first") return <SeatBadge seat={Number(detail)} name={nameOf(Number(detail))} />;
  const outcome = verb === "enter" && entries?.[detail]?.outcome;
  const words = verb === "enter" ? texts().ends[detail === "far" ? "far" : "near"] : say(label);
  return (
    <>
      {face && <Art face={face} />}
      <span>
        {words}
        {outcome && <small>{say(outcome)}</small>}
        {verb === "buy" && (
          <small>
            {stopsOf(route).length ? <Stops route={route} /> : tableTexts().operativeAtOnce}
          </small>
        )}
      </span>
    </>
  );
}
