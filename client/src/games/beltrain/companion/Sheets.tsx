import { texts as tableTexts } from "texts:beltrain/screen";
import type { ComponentChildren } from "preact";
import { lookUp } from "../../../i18n/messages";
import { Icon } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import { Art } from "../Art";
import { stopsOf, useGame } from "../game";
import { Companies, Stops, Tokens, titleNames, tokensInWords } from "../Holdings";

/** The goal and what everybody has. The ledger's view has these fields too. */
export function Sheets(props: { counting: boolean; children?: ComponentChildren }) {
  const [{ players, options, round }, { module, view, you }] = useGame();
  const seats = players
    .map((_, seat) => seat)
    .sort((a, b) => Number(b === you) - Number(a === you));
  // A ledger knows the round only if people tell it of every one, which a limit gives them cause to.
  const dated = !view.room.ledger || options.round_limit !== null;
  return (
    <div class="btr-overview">
      <p class="btr-goal">
        <span>
          <Icon name="flag" /> {lookUp(module, `option.goal.${options.goal}`)}
        </span>
        {dated && (
          <b>
            {options.round_limit
              ? tableTexts().roundOf({ round, limit: options.round_limit })
              : tableTexts().round({ round })}
          </b>
        )}
      </p>
      <ul class="btr-sheets plain-list">
        {seats.map((seat) => (
          <Sheet key={seat} seat={seat} counting={props.counting} />
        ))}
      </ul>
      {props.children}
    </div>
  );
}

function Sheet({ seat, counting }: { seat: number; counting: boolean }) {
  const [{ players, routes }, { module, view, you, nameOf }] = useGame();
  const player = players[seat];
  if (!player) return null;
  const { tokens, pending, customs, out } = player;
  const due = titleNames(module, stopsOf(pending?.route));
  return (
    <li data-own={seat === you} data-out={out} aria-current={view.waiting.includes(seat)}>
      <SeatBadge seat={seat} name={nameOf(seat)} />
      {counting && !out && (
        <span class="bt-tokens" role="img" aria-label={tokensInWords(module, tokens)}>
          <Tokens counts={tokens} />
        </span>
      )}
      <span class="bt-estate">
        <Companies seat={seat} />
        {customs > 0 && (
          <span role="img" aria-label={tableTexts().customsHeld({ count: customs })}>
            <Art face="customs" />
            {customs > 1 && customs}
          </span>
        )}
        {pending && (
          <span class="bt-pending">
            <Art face={`title-${pending.company}`} />
            <Stops route={{ ...routes[pending.company], ...pending.route }} due={pending.route} />
          </span>
        )}
      </span>
      {pending && (
        <small class={seat === you ? undefined : "sr-only"}>
          {tableTexts().pendingRoute({ title: titleNames(module, [pending.company]), stops: due })}
        </small>
      )}
    </li>
  );
}
