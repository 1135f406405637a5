import { texts } from "texts:seating";
import type { Size } from "../board";
import { localise } from "../i18n/language";
import { useTable } from "../playback/table";
import type { View } from "../protocol";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import type { Extras } from "./extras";

/** Who sits at a seat, and how they stand. */
export function Plate({ view, seat, size }: { view: View<Extras>; seat: number; size: Size }) {
  const { module, nameOf, say } = useTable();
  const { game, you, waiting } = view;
  const words = texts();
  const name = nameOf(seat);
  const side = localise(module.seats.names[seat]);
  const team = game?.teams?.find((each) => each.includes(seat)) ?? [];
  const isPartner = you !== null && seat !== you && team.includes(you);
  const notes = [
    seat === you && words.you,
    side !== name && side,
    ...(game?.notes?.[seat] ?? []).map(say),
  ].filter(Boolean);
  const dealing = game?.dealer === seat && module.zones.some(({ kind }) => kind === "hand");
  // With the counters on the table, the totals are on them.
  const hasCounters = view.level !== "enforce" && module.zones.some((z) => z.place === "score");
  const score = hasCounters ? undefined : game?.scores?.[seat];
  return (
    <div class="seating-plate" style={{ width: `${size.width}px`, height: `${size.height}px` }}>
      <SeatBadge seat={seat} name={name} />
      <span class="seating-notes">
        {dealing && (
          <span role="img" aria-label={words.dealer} title={words.dealer}>
            <Icon name="cards" />
          </span>
        )}
        {isPartner && (
          <span class="seating-partner" title={words.partner}>
            <Icon name="people" />
            <span>{words.partner}</span>
            {notes.length > 0 && " · "}
          </span>
        )}
        {notes.join(" · ")}
      </span>
      {score !== undefined && (
        <b class="seating-score">
          <span class="sr-only">{words.score} </span>
          {score}
        </b>
      )}
      {waiting.includes(seat) && <span class="seating-turn" role="img" aria-label={words.onTurn} />}
    </div>
  );
}
