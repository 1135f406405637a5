import { language } from "../i18n/language";
import { preference } from "../ui/storage";

export const canSpeak = "speechSynthesis" in window;
export const aloud = preference("aloud", false);

/** What was still being said is dropped: the table has moved on. */
export function speak(text: string): void {
  if (!canSpeak) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language.value;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
