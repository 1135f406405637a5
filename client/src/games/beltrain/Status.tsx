import { texts } from "texts:beltrain/screen";
import { lookUp } from "../../i18n/messages";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { useGame } from "./game";

/** The round, its order of play, and the goal. */
export function Status() {
  const [{ round, order, active, players, options }, { module, nameOf }] = useGame();
  const words = texts();
  return (
    <div class="bt-status">
      <b class="bt-round">
        {options.round_limit
          ? words.roundOf({ round, limit: options.round_limit })
          : words.round({ round })}
      </b>
      <ol class="bt-order plain-list" aria-label={words.order}>
        {order
          .filter((seat) => !players[seat]?.out)
          .map((seat) => (
            <li key={seat} aria-current={seat === active} title={nameOf(seat)}>
              <SeatBadge seat={seat} />
              <span class="sr-only">{nameOf(seat)}</span>
            </li>
          ))}
      </ol>
      <p class="bt-goal">
        <Icon name="flag" /> <span class="sr-only">{lookUp(module, "option.goal")}: </span>
        {lookUp(module, `option.goal.${options.goal}`)}
      </p>
    </div>
  );
}
