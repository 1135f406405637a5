import type { ComponentChildren } from "preact";
import { useTable } from "../playback/table";
import type { Choice } from "../protocol";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";

interface Props {
  /** By default, all that the seat has. */
  choices?: Choice[];
  /** What a button shows, if not just its label. */
  draw?(choice: Choice): ComponentChildren;
}

const NUMBER_KEYS = 9;

/** A button for each choice. Number keys press them, and the space bar presses a lone one. */
export function Steps({ choices: given, draw }: Props) {
  const { choices: all, busy, say, take } = useTable();
  const choices = given ?? all;
  const presses = choices.map((choice) => () => void take(choice.step));
  const numbered = presses.slice(0, NUMBER_KEYS).map((press, index) => [index + 1, press]);
  const onward = all.filter(({ retracts }) => !retracts);
  const lone = onward.length === 1 && onward[0];
  useKeys({ ...Object.fromEntries(numbered), " ": lone && (() => void take(lone.step)) });
  if (choices.length === 0) return null;
  return (
    <div class="play-steps" data-count={choices.length}>
      {choices.map((choice, index) => (
        <Button
          key={choice.step}
          kind={choice.retracts ? "plain" : "primary"}
          data-step={choice.step}
          aria-disabled={busy}
          aria-keyshortcuts={index < NUMBER_KEYS ? `${index + 1}` : undefined}
          onClick={presses[index]}
        >
          {draw?.(choice) ?? say(choice.label)}
        </Button>
      ))}
    </div>
  );
}
