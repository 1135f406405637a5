import { texts } from "texts:play";
import { Board } from "../../board";
import { markedIn } from "../../play/choices";
import { Facts } from "../../play/generic/Facts";
import { useMoving } from "../../play/generic/useMoving";
import { useTable } from "../../playback/table";
import type { Extras } from "../../seating/extras";
import { Seating } from "../../seating/Seating";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import "../../play/generic/generic.css";

/** Mirrors any game as the online table draws it. A move can be entered on the picture too. */
export function Overview({ entering }: { entering: boolean }) {
  const { module, view, nameOf, glide, say, take } = useTable<Extras>();
  const moving = useMoving();
  const { pieces, picked, held, lit, litZones, onTap } = moving;
  const open = entering && !view.by_chance;
  // The picture alone cannot tell apart several steps that lead to one place.
  const unclear = picked && new Set(litZones).size < moving.buttons.length ? moving.buttons : [];
  const asked = held ? [held] : unclear;
  return (
    <Board
      {...{ module, nameOf, pieces }}
      {...(open && { lit, litZones, onTap, selected: picked && [picked.id] })}
      marked={markedIn(pieces, view.game?.marked)}
      duration={glide}
      sorted
    >
      <div class="real-mirror">
        <ul class="real-seats plain-list" aria-label={texts().players}>
          {view.room.seats.map((_, seat) => (
            <li key={seat} aria-current={view.waiting.includes(seat)}>
              <SeatBadge seat={seat} name={nameOf(seat)} />
              <b>{view.game?.scores?.[seat]}</b>
            </li>
          ))}
        </ul>
        <Facts />
        <div class="real-cloth">
          <Seating view={view} targets={open ? moving.targets : []} />
        </div>
        {asked.length > 0 && (
          <div class="real-buttons">
            {asked.map(({ step, label, confirm }) => (
              <Button key={step} kind="primary" onClick={() => take(step)}>
                {say((held && confirm) || label)}
              </Button>
            ))}
          </div>
        )}
      </div>
      {moving.dialog}
    </Board>
  );
}
