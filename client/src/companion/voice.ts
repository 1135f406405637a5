import { language } from "../i18n/language";
import type { TableSession } from "../session/table";
import { preference } from "../ui/storage";
import { isPrivate } from "./role";

/** A device that is told an AI's secret cards must not read them out to the table. */
export const maySpeak = (session: TableSession) =>
  "speechSynthesis" in window && !isPrivate(session);

export const aloud = preference("aloud", false);

/** What was still being said is dropped: the table has moved on. */
export function speak(text: string): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language.value;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
