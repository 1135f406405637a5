import { useEffect } from "preact/hooks";
import { preference } from "../browser/storage";
import { language } from "../i18n/language";
import type { TableSession } from "../session/table";
import { isPrivate } from "./role";

/** A device that is told an AI's secret cards must not read them out to the table. */
export const maySpeak = (session: TableSession) =>
  "speechSynthesis" in window && !isPrivate(session);

export const aloud = preference("aloud", false);

/** Safari keeps a page silent until it has spoken in answer to a tap, so the first says nothing. */
export function useVoice(): void {
  const wanted = aloud.value && "speechSynthesis" in window;
  useEffect(() => {
    if (!wanted) return;
    const unlock = () => speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    addEventListener("click", unlock, { once: true, capture: true });
    return () => removeEventListener("click", unlock, { capture: true });
  }, [wanted]);
}

/** What was still being said is dropped: the table has moved on. */
export function speak(text: string): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language.value;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
