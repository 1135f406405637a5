import { texts } from "texts:companion";
import { useState } from "preact/hooks";
import { faceName, faceOf, zoneName, zoneOf } from "../../board";
import { useTable } from "../../playback/table";
import type { Choice, Module } from "../../protocol";
import { Button } from "../../ui/Button";
import { CardGrid, type Pick } from "../CardGrid";
import { useSteps } from "../taps";
import { Dice, isRoll } from "./Dice";

/** More buttons than this are first narrowed down by where the piece stands. */
const FEW = 8;

/** A step that goes the opposite way to the first undoes one like it. */
export function takesBack(
  { source, target, retracts }: Choice,
  first: Choice | undefined,
): boolean {
  if (retracts) return true;
  return source !== target && source === first?.target && target === first?.source;
}

/** Any choices under a thumb: dice as dice, cards as pictures, and the rest as buttons. */
export function Answers({ choices }: { choices: Choice[] }) {
  const { module, view, say, nameOf } = useTable();
  const send = useSteps();
  const [narrowed, narrow] = useState<string[]>([]);
  const [heldStep, hold] = useState<string>();
  const held = choices.find(({ step }) => step === heldStep);
  const take = (step: string) => {
    narrow([]);
    if (choices.some((each) => each.step === step && each.confirm)) {
      return hold(step === heldStep ? undefined : step);
    }
    hold(undefined);
    send(step);
  };
  const confirm = (step: string) => () => {
    hold(undefined);
    send(step);
  };
  if (view.by_chance && choices.every(isRoll)) return <Dice choices={choices} onPick={take} />;

  const button = ({ step, label, retracts }: Choice) => (
    <Button
      key={step}
      kind={retracts ? "plain" : "primary"}
      data-step={step}
      onClick={() => take(step)}
    >
      {say(label)}
    </Button>
  );
  const left = choices.filter(({ step }) => narrowed.includes(step));
  if (left.length > 0) {
    return (
      <div class="real-buttons real-many">
        {left.map(button)}
        <Button icon="back" onClick={() => narrow([])}>
          {texts().another}
        </Button>
      </div>
    );
  }

  const open = (group: Choice[]) => () => narrow(group.map(({ step }) => step));
  const pictured = picturedOf(module, choices);
  const picks = groupsOf(pictured, "face").map(([face, [first, ...others]]): Pick => {
    const body = faceOf(module, face);
    if (others.length > 0) {
      return { face, label: body ? faceName(body) : face, onPick: open([first, ...others]) };
    }
    const chosen = first === held || takesBack(first, pictured[0]) || undefined;
    const doubtful = !view.legal.includes(first.step) || undefined;
    const { step, label } = first;
    return { face, label: say(label), step, chosen, doubtful, onPick: () => take(step) };
  });
  const worded = choices.filter((choice) => !pictured.includes(choice));
  const bySource = groupsOf(worded, "source");
  const onBoard = worded.some(({ source }) => source && zoneOf(module, source)?.parent);
  const grouped = worded.length > FEW && bySource.length > 1;
  const from = ([source, group]: [string, Choice[]]) => {
    const zone = zoneOf(module, source);
    if (!zone || group.length === 1) return group.map(button);
    return (
      <Button key={source} kind="primary" onClick={open(group)}>
        {texts().from({ place: zoneName(zone, nameOf) })}
      </Button>
    );
  };
  return (
    <>
      {picks.length > 0 && <CardGrid picks={view.by_chance ? inDeckOrder(module, picks) : picks} />}
      {worded.length > 0 && (
        <div class="real-buttons real-many" data-on-board={onBoard}>
          {grouped ? bySource.map(from) : worded.map(button)}
        </div>
      )}
      {held?.confirm && (
        <Button kind="primary" icon="check" data-confirm onClick={confirm(held.step)}>
          {say(held.confirm)}
        </Button>
      )}
    </>
  );
}

/** A picture tells cards and tiles apart, but not the like men of a board game. */
function picturedOf(module: Module, choices: Choice[]): Choice[] {
  const faced = choices.filter(({ face }) => face);
  const placed = groupsOf(faced, "face").every(
    ([, group]) => groupsOf(group, "source").length === 1,
  );
  const tiles = placed && groupsOf(faced, "face").length > 1;
  return faced.filter(({ face }) => tiles || (faceOf(module, face)?.kind ?? "card") === "card");
}

function groupsOf(choices: Choice[], field: "face" | "source"): [string, [Choice, ...Choice[]]][] {
  const groups = new Map<string, [Choice, ...Choice[]]>();
  for (const choice of choices) {
    const key = choice[field] ?? "";
    if (!groups.get(key)?.push(choice)) groups.set(key, [choice]);
  }
  return [...groups];
}

/** A card is found soonest where it always is. */
function inDeckOrder({ faces }: Module, picks: Pick[]): Pick[] {
  const places = new Map(faces.map(({ id }, place) => [id, place]));
  return picks.toSorted((a, b) => (places.get(a.face) ?? 0) - (places.get(b.face) ?? 0));
}
