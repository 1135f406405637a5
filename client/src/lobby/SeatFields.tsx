import { texts } from "texts:lobby";
import { texts as terms } from "texts:terms";
import { aiLabel, sideName, withSide } from "../i18n/terms";
import { Button, IconButton } from "../ui/Button";
import { Choices, Select } from "../ui/fields";
import { SeatBadge } from "../ui/SeatBadge";
import { seatsFor, type Way, wayOf, withChair, withoutChair } from "./draft";
import type { DraftProps } from "./GameFields";

export function SeatFields({ module, draft, change }: DraftProps) {
  const { seats, level } = draft;
  const { minimum, maximum } = module.seats;
  const t = texts();
  const ais = level === "free" ? [] : module.ai;
  const optionsFor = (seat: number) => [
    { value: "human", label: seats.slice(0, seat).includes("human") ? t.here : t.you },
    { value: "open", label: t.guest },
    ...ais.map((ai) => ({ value: `ai:${ai}`, label: aiLabel(ai) })),
  ];
  return (
    <div class="lobby-seats">
      <Choices<Way>
        label={t.company}
        options={[
          { value: "solo", label: t.solo },
          { value: "online", label: t.online },
        ]}
        value={wayOf(draft)}
        disabled={maximum < 2}
        onChange={(way) => change({ seats: seatsFor(module, way, level, seats.length) })}
      />
      {seats.map((wish, seat) => (
        <div key={seat} class="lobby-seat">
          <SeatBadge seat={seat} name={sideName(module, seat) || undefined} />
          <Select
            label={withSide(module, seat, terms().chair({ number: seat + 1 }))}
            hideLabel
            options={optionsFor(seat)}
            value={wish}
            onChange={(wish) => change({ seats: seats.with(seat, wish) })}
          />
          {minimum < maximum && (
            <IconButton
              icon="close"
              label={t.removeChair({ number: seat + 1 })}
              disabled={seats.length <= minimum}
              onClick={() => change({ seats: withoutChair(module, seats, seat) })}
            />
          )}
        </div>
      ))}
      {seats.length < maximum && (
        <Button
          kind="quiet"
          icon="plus"
          onClick={() => change({ seats: withChair(module, seats, seats.at(-1) ?? "open") })}
        >
          {t.addChair}
        </Button>
      )}
    </div>
  );
}
