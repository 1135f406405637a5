/** A first game teaches itself. Each tip is shown once, when it first matters. */

import { useEffect, useMemo } from "preact/hooks";
import { faceName, faceOf } from "../../board";
import { localise } from "../../i18n/language";
import { IconButton } from "../../ui/Button";
import { preference } from "../../ui/storage";
import { COLOURS, type Game, type Player, useGame } from "./game";
import { texts } from "./texts";

type Tip = keyof ReturnType<typeof texts>["tips"];

const WHEN: Record<Tip, (game: Game, player: Player) => boolean> = {
  goal: ({ options }) => options.goal !== "children" && options.goal !== "last-standing",
  roll: ({ phase }) => phase === "roll",
  sweep: ({ phase }) => phase === "lay",
  buy: ({ phase }) => phase === "station",
  route: (_, { pending }) => pending !== null,
  signal: ({ rolls }) => rolls.some(({ roll, path }) => path.length < roll),
  broke: (_, { tokens }) => COLOURS.every((colour) => tokens[colour] === 0),
  pace: ({ round, phase }) => round >= 4 && phase === "roll",
};
const TIPS = Object.keys(WHEN) as Tip[];

const seen = preference<Tip[]>("beltrain.tips", []);

export function Tips() {
  const [game, { you, view, choices, playback }] = useGame();
  const player = game.players[you ?? -1];
  const deciding = choices.length > 0 && view.room.chance === "server" && !playback.missed.value;
  const tip = useMemo(
    () => deciding && player && TIPS.find((t) => !seen.peek().includes(t) && WHEN[t](game, player)),
    [deciding, game.round, game.phase],
  );
  useEffect(
    () => () => {
      if (tip) seen.value = [...new Set([...seen.peek(), tip])];
    },
    [tip],
  );
  if (!tip || seen.value.includes(tip)) return null;
  const stop = () => {
    seen.value = TIPS;
  };
  return (
    <aside class="bt-note paper" aria-label={texts().tip}>
      <p role="status">{texts().tips[tip]}</p>
      <IconButton icon="close" label={texts().noMoreTips} onClick={stop} />
    </aside>
  );
}

/** While a tap picks a card to swap, this says what that card does. */
export function PickedCard({ card }: { card: string | null }) {
  const [, { module }] = useGame();
  const face = faceOf(module, card);
  return (
    <aside class="bt-note paper" aria-label={texts().tip}>
      <p role="status">
        <b>{face && faceName(face)}.</b> {localise(face?.text)}
      </p>
    </aside>
  );
}
