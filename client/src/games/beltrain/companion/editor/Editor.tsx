/** Correcting the game, which is also how one that has already begun is entered. */

import { texts } from "texts:beltrain/companion";
import { useState } from "preact/hooks";
import { CorrectionDialog } from "../../../../companion/CorrectionDialog";
import { useTable } from "../../../../playback/table";
import { Button, IconButton } from "../../../../ui/Button";
import { Checkbox, TextField } from "../../../../ui/fields";
import { SeatBadge } from "../../../../ui/SeatBadge";
import { useGame } from "../../game";
import { useBook } from "../ledger/book";
import { DiscardField, RowField } from "./CardFields";
import { PlayerFields } from "./PlayerFields";
import { completeOrder, type Position, positionOf } from "./position";

export function PositionEditor({ onClose }: { onClose(): void }) {
  const [game] = useGame();
  const [draft, setDraft] = useState(() => positionOf(game));
  const [base] = useState(draft);
  const change = (changed: Partial<Position>) => setDraft({ ...draft, ...changed });
  const { row, players, round, discard } = draft;
  const order = completeOrder(draft.order, players);
  const active = order.includes(draft.active) ? draft.active : (order[0] ?? 0);
  return (
    <CorrectionDialog
      edit={{ type: "edit", position: { ...draft, order, active }, base }}
      onClose={onClose}
    >
      <RowField row={row} onChange={(row) => change({ row })} />
      <PlayerFields
        players={players}
        places={row.length}
        counting
        onChange={(players) => change({ players })}
      />
      <OrderField order={order} active={active} onChange={change} />
      <RoundField round={round} onChange={(round) => change({ round })} />
      <DiscardField discard={discard} onChange={(discard) => change({ discard })} />
    </CorrectionDialog>
  );
}

export function LedgerEditor({ onClose }: { onClose(): void }) {
  const [book] = useBook();
  const [draft, setDraft] = useState({
    players: book.players,
    order: book.order,
    round: book.round,
    counting: book.counting,
  });
  const [base] = useState(draft);
  const change = (changed: Partial<typeof draft>) => setDraft({ ...draft, ...changed });
  const { players, round, counting } = draft;
  const position = { ...draft, order: completeOrder(draft.order, players) };
  const t = texts();
  return (
    <CorrectionDialog edit={{ type: "edit", position, base }} onClose={onClose}>
      <Checkbox
        label={t.count}
        help={t.countHelp}
        value={counting}
        disabled={book.options.goal === "children"}
        onChange={(counting) => change({ counting })}
      />
      <PlayerFields
        players={players}
        counting={counting}
        onChange={(players) => change({ players })}
      />
      {book.options.round_limit !== null && (
        <RoundField round={round} onChange={(round) => change({ round })} />
      )}
    </CorrectionDialog>
  );
}

type Turns = Pick<Position, "order" | "active">;

function OrderField({ order, active, onChange }: Turns & { onChange(to: Partial<Turns>): void }) {
  const { nameOf } = useTable();
  const t = texts();
  const moveUp = (seat: number, index: number) =>
    onChange({ order: order.toSpliced(index, 1).toSpliced(index - 1, 0, seat) });
  return (
    <fieldset class="field">
      <legend>{t.order}</legend>
      {order.map((seat, index) => (
        <div key={seat} class="field-with-button">
          <Button aria-pressed={seat === active} onClick={() => onChange({ active: seat })}>
            <SeatBadge
              seat={seat}
              name={seat === active ? t.toMove({ name: nameOf(seat) }) : nameOf(seat)}
            />
          </Button>
          <IconButton
            icon="up"
            label={t.earlier({ name: nameOf(seat) })}
            disabled={index === 0}
            onClick={() => moveUp(seat, index)}
          />
        </div>
      ))}
    </fieldset>
  );
}

function RoundField({ round, onChange }: { round: number; onChange(round: number): void }) {
  const [typed, setTyped] = useState(String(round));
  const type = (text: string) => {
    setTyped(text);
    onChange(Math.max(Number.parseInt(text, 10) || 1, 1));
  };
  return (
    <TextField
      label={texts().round}
      inputMode="numeric"
      maxLength={6}
      value={typed}
      onChange={type}
    />
  );
}
