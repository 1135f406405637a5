import { texts } from "texts:beltrain/rules";
import { FaceImage, faceName, faceOf } from "../../../board";
import { localise } from "../../../i18n/language";
import { lookUp } from "../../../i18n/messages";
import type { Module } from "../../../protocol";
import "./rules.css";

const EVENT_CARDS = ["depot", "inspector", "tunnel", "clock", "reshuffle", "customs"];

/** The faces shown with each chapter. */
const FIGURES: Record<string, string[] | undefined> = {
  setUp: ["token-red", "token-green", "token-yellow", "token-blue", "train-0", "die-5"],
  turn: ["track-blue", "depot", "signal-red-green", "station-yellow-1", "clock"],
  stations: ["track-green", "track-red", "station-red-2", "track-red", "inspector"],
  companies: ["track-blue", "signal-green-blue", "station-red-2", "tunnel", "station-green-3"],
};

export function Rules({ module }: { module: Module }) {
  const { intro, chapters, cards, options, rulings, deck } = texts();
  const chapter = (id: keyof typeof chapters) => (
    <Chapter module={module} faces={FIGURES[id]} {...chapters[id]} />
  );
  return (
    <>
      <p class="bt-lead">{intro}</p>
      {chapter("setUp")}
      {chapter("turn")}
      <section>
        <h2>{cards}</h2>
        <ul class="bt-card-list plain-list">
          {EVENT_CARDS.flatMap((id) => faceOf(module, id) ?? []).map((face) => (
            <li key={face.id}>
              <FaceImage module={module} face={face.id} />
              <p>
                <b>{faceName(face)}.</b> {localise(face.text)}
              </p>
            </li>
          ))}
        </ul>
      </section>
      {chapter("stations")}
      {chapter("companies")}
      {chapter("debts")}
      {chapter("sweep")}
      {chapter("winning")}
      <section>
        <h2>{options}</h2>
        {module.options.map(({ name }) => (
          <p key={name}>
            <b>{lookUp(module, `option.${name}`)}.</b> {lookUp(module, `option.${name}.help`)}
          </p>
        ))}
      </section>
      <section>
        <h2>{rulings.title}</h2>
        <p>{rulings.intro}</p>
        <ul class="bt-rulings">
          {rulings.list.map((ruling) => (
            <li>{ruling}</li>
          ))}
        </ul>
      </section>
      <Chapter module={module} {...deck} />
    </>
  );
}

interface ChapterProps {
  module: Module;
  title: string;
  paragraphs: string[];
  faces?: string[];
  example?: string;
}

function Chapter({ module, title, paragraphs, faces, example }: ChapterProps) {
  return (
    <section>
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      {faces && (
        <figure class="bt-figure">
          <div>
            {faces.map((face) => (
              <FaceImage module={module} face={face} />
            ))}
          </div>
          <figcaption>{example}</figcaption>
        </figure>
      )}
    </section>
  );
}
