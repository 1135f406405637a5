import { useState } from "preact/hooks";
import { SeatName } from "../../play/SeatName";
import { Dialog } from "../../ui/Dialog";
import { seatClass } from "../../ui/SeatBadge";
import { Art } from "./Art";
import { useGame } from "./game";
import { Companies, playerInWords, Stops, Tokens } from "./Holdings";

/** A player's holdings at a glance. Pressing it spells them out. */
export function PlayerPanel({ seat }: { seat: number }) {
  const [game, { module, nameOf, view }] = useGame();
  const [open, setOpen] = useState(false);
  const player = game.players[seat];
  if (!player) return null;
  const { pending, tokens, customs, out } = player;
  const lines = playerInWords(module, player);
  return (
    <>
      <button
        type="button"
        class={`bt-player ${seatClass(seat)}`}
        data-out={out}
        aria-current={view.waiting.includes(seat)}
        onClick={() => setOpen(true)}
      >
        <SeatName seat={seat} />
        <span class="sr-only">{lines.join(" ")}</span>
        <span class="bt-tokens" aria-hidden="true" data-anchor={`tokens-${seat}`}>
          {!out && <Tokens counts={tokens} />}
        </span>
        <span class="bt-estate" aria-hidden="true">
          <Companies seat={seat} />
          <span data-anchor={`customs-${seat}`}>
            {Array.from({ length: customs }, () => (
              <Art face="customs" />
            ))}
          </span>
          <span class="bt-pending" data-anchor={`pending-${seat}`}>
            {pending && <Art face={`title-${pending.company}`} />}
            {pending && (
              <Stops
                route={{ ...game.routes[pending.company], ...pending.route }}
                due={pending.route}
              />
            )}
          </span>
        </span>
      </button>
      {open && (
        <Dialog title={nameOf(seat)} onClose={() => setOpen(false)}>
          {lines.map((line) => (
            <p>{line}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
