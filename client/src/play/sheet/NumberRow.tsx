import { texts } from "texts:ledger";
import { useId } from "preact/hooks";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import "./paper.css";

const USUAL_MAXIMUM = 9999;

interface Props {
  label: string;
  minimum?: number;
  maximum?: number;
  seats?: number[];
  /** What it comes to if nothing is typed. */
  blank?: number;
  value: number | null;
  onChange(value: number | null): void;
}

export function NumberRow({ label, seats = [], blank, value, onChange, ...range }: Props) {
  const { minimum = 0, maximum = USUAL_MAXIMUM } = range;
  const id = useId();
  return (
    <div class="play-number">
      <span data-team={seats.length > 1}>
        {seats.map((seat) => (
          <SeatBadge key={seat} seat={seat} name="" />
        ))}
        <label for={id}>{label}</label>
      </span>
      {/* A phone's number pad may have no minus. */}
      {minimum < 0 && (
        <Button
          aria-label={texts().sign({ what: label })}
          disabled={!value}
          onClick={() => onChange(-(value ?? 0))}
        >
          ±
        </Button>
      )}
      <input
        id={id}
        class="input"
        type="number"
        inputMode="numeric"
        min={minimum}
        max={maximum}
        placeholder={blank?.toString()}
        value={value ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: input }) => {
          if (!input.validity.badInput) onChange(input.value ? input.valueAsNumber : null);
        }}
      />
    </div>
  );
}
