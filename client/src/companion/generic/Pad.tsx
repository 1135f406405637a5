import { texts } from "texts:companion";
import { useState } from "preact/hooks";
import { zoneOf } from "../../board";
import { useTable } from "../../playback/table";
import type { Choice, Message, Module } from "../../protocol";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { Frame } from "../Frame";
import { tell } from "../words";
import { Answers, takesBack } from "./Answers";

/** Takes any game's rolls, draws and decisions from its choices alone. */
export function Pad() {
  const table = useTable<{ prompt?: Message | null }>();
  const { module, view, choices, nameOf } = table;
  const [picked, pick] = useState<number>();
  // A host who holds the cards of several AI seats enters them one hand at a time.
  const owners = [...new Set(choices.map((choice) => ownerOf(module, choice)))];
  const hands = view.by_chance ? owners.filter((seat) => seat !== undefined) : [];
  const several = hands.length > 1 && hands.length === owners.length;
  const owner = hands.find((seat) => seat === picked) ?? hands[0];
  const shown = several ? choices.filter((choice) => ownerOf(module, choice) === owner) : choices;
  const asked = view.game?.prompt;
  const entered = shown.filter((choice) => takesBack(choice, shown[0])).length;
  const ownerAsked =
    owner === undefined
      ? undefined
      : texts()[entered ? "moreCardsOf" : "cardsOf"]({ name: nameOf(owner), count: entered });
  return (
    <Frame prompt={ownerAsked} detail={asked?.key ? tell(table, asked) : undefined}>
      {several && (
        <div class="real-buttons">
          {hands.map((seat) => (
            <Button key={seat} aria-pressed={seat === owner} onClick={() => pick(seat)}>
              <SeatBadge seat={seat} name={nameOf(seat)} />
            </Button>
          ))}
        </div>
      )}
      <Answers key={`${owner} ${shown[0]?.target}`} choices={shown} />
    </Frame>
  );
}

function ownerOf(module: Module, { source, target }: Choice): number | undefined {
  const owners = [source, target].map((id) => (id ? zoneOf(module, id)?.owner : undefined));
  return owners[0] ?? owners[1];
}
