import { texts } from "texts:play";
import { listOf } from "../i18n/language";

export function winnersInWords(names: string[], seats: number[], you: number | null): string {
  if (seats.length > 1) return texts().shareWin({ names: listOf(names) });
  return seats[0] === you ? texts().youWin : texts().wins({ name: names[0] ?? "" });
}
