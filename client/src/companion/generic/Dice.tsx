import { texts } from "texts:companion";
import { useState } from "preact/hooks";
import { useTable } from "../../playback/table";
import type { Choice } from "../../protocol";
import { Button, IconButton } from "../../ui/Button";

const ROLL = /^(?:roll|dice|die|throw) ([1-6](?:[ ,-]?[1-6])*)$/;
/** Two dice fit on a phone at a tap for both. More are entered one by one. */
const MOST_AT_ONCE = 36;
/** The places of each side's pips, on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export const isRoll = ({ step }: Choice) => ROLL.test(step);

const diceOf = ({ step }: Choice) => ROLL.exec(step)?.[1]?.replace(/\D/g, "") ?? "";
const sorted = (dice: string) => [...dice].sort().join("");

export function Dice({ choices, onPick }: { choices: Choice[]; onPick(step: string): void }) {
  const { say } = useTable();
  const [entered, setEntered] = useState("");
  const rolls = choices.toSorted((a, b) => diceOf(a).localeCompare(diceOf(b)));
  const count = Math.max(...rolls.map((roll) => diceOf(roll).length));
  if (rolls.length <= MOST_AT_ONCE) {
    return (
      <div class="real-dice real-many" data-dice={count}>
        {rolls.map((roll) => (
          <Button
            key={roll.step}
            data-step={roll.step}
            aria-label={say(roll.label)}
            onClick={() => onPick(roll.step)}
          >
            <Pips dice={diceOf(roll)} />
          </Button>
        ))}
      </div>
    );
  }
  const add = (die: number) => {
    const dice = entered + die;
    setEntered(dice.length < count ? dice : "");
    const roll =
      rolls.find((each) => diceOf(each) === dice) ??
      rolls.find((each) => sorted(diceOf(each)) === sorted(dice));
    if (roll) onPick(roll.step);
  };
  return (
    <>
      <div class="real-prompt">
        <p role="status">
          <Pips dice={entered} /> {texts().dieOf({ number: entered.length + 1, count })}
        </p>
        <IconButton
          icon="back"
          label={texts().another}
          disabled={!entered}
          onClick={() => setEntered(entered.slice(0, -1))}
        />
      </div>
      <div class="real-dice" data-dice={1}>
        {PIPS.map((_, side) => (
          <Button key={side} aria-label={String(side + 1)} onClick={() => add(side + 1)}>
            <Pips dice={String(side + 1)} />
          </Button>
        ))}
      </div>
    </>
  );
}

function Pips({ dice }: { dice: string }) {
  return [...dice].map((die) => (
    <svg class="real-die" viewBox="0 0 16 16" aria-hidden="true">
      <rect width="16" height="16" rx="3" />
      {[...(PIPS[Number(die) - 1] ?? "")].map(Number).map((place) => (
        <circle cx={4 + 4 * (place % 3)} cy={4 + 4 * Math.floor(place / 3)} r="1.5" />
      ))}
    </svg>
  ));
}
