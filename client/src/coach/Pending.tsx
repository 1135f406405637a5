import { texts } from "texts:coach";
import type { Failure } from "../protocol";
import { inWords } from "../session/api";

/** Stands in for an answer of the AI's that has not come, or will not. */
export function Pending({ text, failure }: { text: string; failure?: Failure }) {
  const refusal = failure && (failure.code === "no-advice" ? texts().noAdvice : inWords(failure));
  return (
    <p class="coach-pending" role="status">
      {!failure && <span class="spinner" />}
      {refusal ?? text}
    </p>
  );
}
