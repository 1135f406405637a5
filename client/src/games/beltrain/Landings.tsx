/** The strip above the row: where each roll would end or, in between, the roll just made. */

import { texts } from "texts:beltrain/screen";
import { oneOf } from "../../i18n/language";
import type { Message } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { Art } from "./Art";
import { kindOf } from "./events";
import { colourOf, type Landing, PLACES, useGame } from "./game";

export const endingAt = (rolls: Landing[], place: number) =>
  rolls.filter(({ path }) => path.at(-1) === place);

/** Rolls that end on one card can differ: a signal stops some, and the rest arrive anyway. */
export const outcomeOf = (landings: Landing[]) => landings.at(-1)?.outcome;

const TONES: Record<string, "good" | "bad"> = {
  ...Object.fromEntries(["toll", "rent", "ruin"].map((kind) => [kind, "bad"])),
  ...Object.fromEntries(
    ["collect", "inspector", "customs", "buy", "deliver", "complete"].map((kind) => [kind, "good"]),
  ),
};

export function Landings({ rolls }: { rolls: Landing[] }) {
  const [, { say }] = useGame();
  return (
    <ul class="bt-landings plain-list" aria-label={texts().landings}>
      {PLACES.map((place) => {
        const here = endingAt(rolls, place);
        const outcome = outcomeOf(here);
        const results = here.map(({ roll }) => roll);
        return (
          here.length > 0 && (
            <li
              key={place}
              style={{ gridColumn: place }}
              data-place={place}
              data-rolls={results.join(" ")}
              data-tone={outcome && TONES[kindOf(outcome)]}
            >
              <span class="sr-only">
                {texts().landsOn({ rolls: oneOf(results.map(String)), place })}
              </span>
              {outcome && (
                <span class={kindOf(outcome) === "nothing" ? "sr-only" : "bt-outcome"}>
                  {say(outcome)}
                </span>
              )}
              {outcome && here.length < 4 && <Gist outcome={outcome} />}
              <span class="bt-dice">
                {results.map((roll) => (
                  <Art key={roll} face={`die-${roll}`} />
                ))}
              </span>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** An outcome in the width of a card on a phone. */
function Gist({ outcome }: { outcome: Message }) {
  const { count, colour, title } = outcome.values ?? {};
  const crate = <Art face={`goods-${colourOf(String(title))}`} />;
  const gists = {
    collect: [`+${count}`, <Art face={`token-${colour}`} />],
    inspector: "+1",
    toll: `−${count}`,
    rent: `−${count}`,
    ruin: [<Icon name="warning" />, texts().out],
    buy: <Art face={`title-${title}`} />,
    deliver: [crate, <Icon name="check" />],
    complete: [crate, <Icon name="crown" />],
    depot: <Icon name="rotate" />,
    clock: <Icon name="clock" />,
    reshuffle: <Icon name="shuffle" />,
    customs: <Icon name="cards" />,
  };
  return (
    <span class="bt-gist" aria-hidden="true">
      {gists[kindOf(outcome) as keyof typeof gists]}
    </span>
  );
}

/** The log and the announcer say the same, so this is for the eye alone. */
export function LastRoll() {
  const [, { playback, nameOf, say }] = useGame();
  const moving = playback.pacer.motion.value?.events ?? [];
  const past = playback.journal.lines.value.map(({ event }) => event);
  const rolled = [...past, ...moving].findLast(({ values }) => values?.roll);
  const { seat, roll } = (rolled?.values ?? {}) as { seat?: number; roll?: number };
  const latest = past.findLast((event) => event.key.startsWith("event."));
  return (
    <div class="bt-last-roll" aria-hidden="true" data-rolling={moving.includes(rolled as Message)}>
      {seat !== undefined && <SeatBadge seat={seat} name={nameOf(seat)} />}
      {roll && <Art face={`die-${roll}`} />}
      <p>{moving.length === 0 && latest && say(latest)}</p>
    </div>
  );
}
