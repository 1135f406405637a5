import { texts } from "texts:beltrain/companion";
import { useState } from "preact/hooks";
import { lookUp } from "../../../../i18n/messages";
import { useTable } from "../../../../playback/table";
import { Checkbox, Choices } from "../../../../ui/fields";
import { Icon } from "../../../../ui/Icon";
import { Art } from "../../Art";
import { COLOURS, type Player, TITLES } from "../../game";
import { OUT, standingOf, withTitleTurned } from "./position";
import { Stepper } from "./Stepper";

const MOST_GOODS = 3;

interface Props {
  players: Player[];
  counting: boolean;
  /** The length of the row, where trains and customs cards are followed too. */
  places?: number;
  onChange(players: Player[]): void;
}

/** One player's things at a time. */
export function PlayerFields({ players, counting, places, onChange }: Props) {
  const { module, nameOf } = useTable();
  const [seat, setSeat] = useState(0);
  const player = players[seat];
  if (!player) return null;
  const t = texts();
  const { at, tokens, pending, customs, out } = player;
  const change = (changed: Partial<Player>) =>
    onChange(players.with(seat, { ...player, ...changed }));
  return (
    <>
      <Choices
        label={t.player}
        options={players.map((_, value) => ({ value, label: nameOf(value) }))}
        value={seat}
        onChange={setSeat}
      />
      {!out && places !== undefined && (
        <Choices
          label={t.train}
          options={Array.from({ length: places + 1 }, (_, value) => ({ value, label: `${value}` }))}
          value={at}
          onChange={(at) => change({ at })}
        />
      )}
      {!out && counting && (
        <fieldset class="field btr-steppers">
          <legend>{t.tokens}</legend>
          {COLOURS.map((colour) => (
            <Stepper
              key={colour}
              label={lookUp(module, `tokens.${colour}`) ?? colour}
              face={`token-${colour}`}
              value={tokens[colour]}
              onChange={(count) => change({ tokens: { ...tokens, [colour]: count } })}
            />
          ))}
        </fieldset>
      )}
      {!out && (
        <Titles
          player={player}
          onTurn={(title) => onChange(withTitleTurned(players, seat, title))}
        />
      )}
      {pending && (
        <fieldset class="field btr-steppers">
          <legend>{t.route}</legend>
          {COLOURS.map((colour) => (
            <Stepper
              key={colour}
              label={`${t.route}, ${lookUp(module, `colour.${colour}`)}`}
              face={`goods-${colour}`}
              value={pending.route[colour] ?? 0}
              most={MOST_GOODS}
              onChange={(goods) =>
                change({ pending: { ...pending, route: { ...pending.route, [colour]: goods } } })
              }
            />
          ))}
        </fieldset>
      )}
      {!out && places !== undefined && (
        <fieldset class="field btr-steppers">
          <legend>{t.customs}</legend>
          <Stepper
            label={t.customs}
            face="customs"
            value={customs}
            onChange={(customs) => change({ customs })}
          />
        </fieldset>
      )}
      <Checkbox label={t.out} value={out} onChange={(out) => change(out ? OUT : { out })} />
    </>
  );
}

function Titles({ player, onTurn }: { player: Player; onTurn(title: string): void }) {
  const { module } = useTable();
  const t = texts();
  return (
    <fieldset class="field">
      <legend>{t.titles}</legend>
      <div class="btr-titles">
        {TITLES.map((title) => {
          const standing = standingOf(player, title);
          return (
            <button
              key={title}
              type="button"
              data-title={title}
              data-standing={standing}
              aria-label={`${lookUp(module, `title.${title}`)}: ${t.standings[standing]}`}
              onClick={() => onTurn(title)}
            >
              <Art face={`title-${title}`} />
              {standing !== "none" && <Icon name={standing === "pending" ? "clock" : "check"} />}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
