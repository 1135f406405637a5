/** When each of BelTrain's tips matters. */

import { texts } from "texts:beltrain/screen";
import { faceName, faceOf } from "../../board";
import { localise } from "../../i18n/language";
import { Note, Tips } from "../../play/Tips";
import { COLOURS, type Game, type Player, useGame } from "./game";

type TipId = keyof ReturnType<typeof texts>["tips"];

const WHEN: Record<TipId, (game: Game, player: Player) => boolean> = {
  goal: ({ options }) => options.goal !== "children" && options.goal !== "last-standing",
  roll: ({ phase }) => phase === "roll",
  sweep: ({ phase }) => phase === "lay",
  buy: ({ phase }) => phase === "station",
  route: (_, { pending }) => pending !== null,
  signal: ({ rolls }) => rolls.some(({ roll, path }) => path.length < roll),
  broke: (_, { tokens }) => COLOURS.every((colour) => tokens[colour] === 0),
  pace: ({ round, phase }) => round >= 4 && phase === "roll",
};

export function GameTips() {
  const [game, { you }] = useGame();
  const player = game.players[you ?? -1];
  const tips = (Object.keys(WHEN) as TipId[]).map((id) => ({
    id,
    text: texts().tips[id],
    due: !!player && WHEN[id](game, player),
  }));
  return <Tips tips={tips} moment={`${game.round} ${game.phase}`} />;
}

/** While a tap picks a card to swap, this says what that card does. */
export function PickedCard({ card }: { card: string | null }) {
  const [, { module }] = useGame();
  const face = faceOf(module, card);
  return (
    <Note>
      <b>{face && faceName(face)}.</b> {localise(face?.text)}
    </Note>
  );
}
