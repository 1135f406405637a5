import { texts } from "texts:beltrain/screen";
import { listOf } from "../../i18n/language";
import { lookUp, type Reader, say } from "../../i18n/messages";
import type { Message } from "../../protocol";
import { kindOf } from "./events";
import { COLOURS } from "./game";

const MOST_NOTABLE = 6;
const PRICE = 3;

/** How long it took, what it did to your tokens, what changed the game, and your last move. */
export function digest(events: Message[], reader: Reader): string[] {
  const moves = events.filter(({ values }) => values?.roll && values.path);
  const notable = events.filter(({ values }) => values?.notable);
  const lastOwn = moves.findLast(({ values }) => values?.seat === reader.you);
  const told = new Set([...notable.slice(-MOST_NOTABLE), lastOwn]);
  const untold = notable.length - MOST_NOTABLE;
  const summary = [
    moves.length > 0 && texts().turnsPassed({ count: moves.length }),
    tokenBalance(events, reader),
    untold > 0 && texts().moreInLog({ count: untold }),
  ];
  const lines = events.filter((event) => told.has(event)).map((event) => say(reader, event));
  return [summary.filter(Boolean).join(" "), ...lines].filter(Boolean);
}

function tokenBalance(events: Message[], { module, you }: Reader): string {
  if (you === null) return "";
  const changes = COLOURS.flatMap((colour) => {
    const own = events.filter(({ values }) => values?.colour === colour);
    const net = own.reduce((sum, event) => sum + gain(event, you), 0);
    const name = lookUp(module, `${Math.abs(net) === 1 ? "token" : "tokens"}.${colour}`);
    return net ? [`${net > 0 ? "+" : "−"}${Math.abs(net)} ${name}`] : [];
  });
  return changes.length ? texts().yourBalance({ changes: listOf(changes) }) : "";
}

function gain(event: Message, you: number): number {
  const { seat, creditor, count = 1 } = event.values ?? {};
  if (creditor === you) return 1;
  if (seat !== you) return 0;
  if (kindOf(event) === "buy") return -PRICE;
  return kindOf(event).startsWith("pay") ? -1 : Number(count);
}
