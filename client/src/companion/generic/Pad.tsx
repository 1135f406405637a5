import { useState } from "preact/hooks";
import { faceOf, zoneOf } from "../../board";
import { useTable } from "../../play/table";
import type { Choice, Message } from "../../protocol/match";
import type { Module } from "../../protocol/module";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { CardGrid } from "../CardGrid";
import { Frame } from "../Frame";
import { useSteps } from "../taps";
import { texts } from "../texts";
import { tell } from "../words";

/** Takes any game's rolls, draws and decisions from its choices alone. */
export function Pad() {
  const table = useTable<{ prompt?: Message | null }>();
  const { module, view, choices, nameOf } = table;
  const [picked, pick] = useState<number>();
  // A host who holds the cards of several AI seats enters them one hand at a time.
  const owners = [...new Set(choices.map((choice) => ownerOf(module, choice)))];
  const hands = view.by_chance ? owners.filter((seat) => seat !== undefined) : [];
  const several = hands.length > 1 && hands.length === owners.length;
  const owner = hands.find((seat) => seat === picked) ?? hands[0];
  const shown = several ? choices.filter((choice) => ownerOf(module, choice) === owner) : choices;
  const asked = view.game?.prompt;
  const entered = shown.filter((choice) => takesBack(choice, shown[0])).length;
  const ownerAsked = owner === undefined ? undefined : texts().cardsOf(nameOf(owner), entered);
  return (
    <Frame prompt={asked ? tell(table, asked) : ownerAsked}>
      {several && (
        <div class="real-buttons">
          {hands.map((seat) => (
            <Button key={seat} aria-pressed={seat === owner} onClick={() => pick(seat)}>
              <SeatBadge seat={seat} name={nameOf(seat)} />
            </Button>
          ))}
        </div>
      )}
      <Answers key={`${owner} ${shown[0]?.target}`} choices={shown} />
    </Frame>
  );
}

function ownerOf(module: Module, { source, target }: Choice): number | undefined {
  const owners = [source, target].map((id) => (id ? zoneOf(module, id)?.owner : undefined));
  return owners[0] ?? owners[1];
}

/** A step that goes the opposite way to the first undoes one like it. */
function takesBack({ source, target }: Choice, first: Choice | undefined): boolean {
  return source !== target && source === first?.target && target === first?.source;
}

function Answers({ choices }: { choices: Choice[] }) {
  const { module, say } = useTable();
  const take = useSteps();
  // A picture can stand for a step only if no other step has the same one.
  const pictured = choices.filter(
    ({ face }) =>
      face &&
      (faceOf(module, face)?.kind ?? "card") === "card" &&
      choices.filter((other) => other.face === face).length === 1,
  );
  const picks = pictured.map((choice) => ({
    face: choice.face ?? "",
    label: say(choice.label),
    step: choice.step,
    chosen: takesBack(choice, pictured[0]) || undefined,
    onPick: () => take(choice.step),
  }));
  const worded = choices.filter((choice) => !pictured.includes(choice));
  return (
    <>
      {picks.length > 0 && <CardGrid picks={picks} />}
      {worded.length > 0 && (
        <div class="real-buttons real-many">
          {worded.map(({ step, label }) => (
            <Button key={step} kind="primary" data-step={step} onClick={() => take(step)}>
              {say(label)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
