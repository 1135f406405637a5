/** A costly decision's two choices, in the review and again beside the replay of that moment. */

import { texts } from "texts:coach";
import { FaceImage } from "../board";
import { type Reader, say } from "../i18n/messages";
import type { Choice, Mistake } from "../protocol";
import type { Session } from "../session/session";
import "./coach.css";

/** The decision that each table's review last sent somebody to see. */
export const examined = new WeakMap<Session, Mistake & { seat: number }>();

export function Choices({ mistake, reader }: { mistake: Mistake; reader: Reader }) {
  const { played, better, reason } = mistake;
  const words = texts();
  const picture = ({ face }: Choice) =>
    face && (
      <span class="coach-face" aria-hidden="true">
        <FaceImage module={reader.module} face={face} />
      </span>
    );
  return (
    <dl class="coach-choices">
      <dt>{words.played}</dt>
      <dd>
        {picture(played)}
        {say(reader, played.label)}
      </dd>
      <dt>{words.better}</dt>
      <dd>
        {picture(better)}
        <span class="coach-words">
          <b>{say(reader, better.label)}</b>
          {reason && <span>{say(reader, reason)}</span>}
        </span>
      </dd>
    </dl>
  );
}
