import { FaceImage, imageUrl } from "../board";
import { localise } from "../i18n/language";
import type { GameClient } from "../playback/game";
import type { Module } from "../protocol";
import { lazy } from "../ui/lazy";
import { perGame } from "./perGame";
import "../play/play.css";

const Formatted = lazy(async () => (await import("../play/Formatted")).Formatted);

/** How to play a module: its own page if it has one, then its documents and its credit. */
export const RulesPage = perGame<{ module: Module }>(({ module }) => module, Page);

function Page({ module, game: { Rules } }: { module: Module; game: GameClient }) {
  return (
    <article class="play-rules">
      {Rules ? <Rules module={module} /> : <p>{localise(module.description)}</p>}
      {module.documents.map(({ name, text, image, faces, blocks, pdf }) => (
        <section>
          <h2>{localise(name)}</h2>
          {localise(text)
            .split(/\n{2,}/)
            .map((paragraph) => paragraph && <p>{paragraph}</p>)}
          {(blocks || pdf) && <Formatted module={module} page={{ name, blocks, pdf }} />}
          {faces && (
            <div class="play-pictured">
              {faces.map((face) => (
                <FaceImage module={module} face={face} />
              ))}
            </div>
          )}
          {image && <img src={imageUrl(module, image)} alt={localise(name)} loading="lazy" />}
        </section>
      ))}
      <p class="soft">{localise(module.credit)}</p>
    </article>
  );
}
