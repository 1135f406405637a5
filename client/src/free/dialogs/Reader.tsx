import { texts as free } from "texts:free";
import { texts } from "texts:pages";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FaceImage, imageUrl } from "../../board";
import { localise } from "../../i18n/language";
import { Formatted } from "../../play/Formatted";
import { IconButton } from "../../ui/Button";
import { Select } from "../../ui/fields";
import type { TableStore } from "../store";
import "./reader.css";

const FEWEST_HEADINGS = 4;

/** The module's rules and charts, beside the map. Documents that share a name are one page. */
export function Reader({ store, onClose }: { store: TableStore; onClose(): void }) {
  const { module, page } = store;
  const names = [...new Set(module.documents.map(({ name }) => localise(name)))];
  const [fullSize, setFullSize] = useState(false);
  const [large, setLarge] = useState(false);
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => sheet.current?.focus({ preventScroll: true }), []);
  const words = texts();
  const title = names[page.value] ?? "";
  const parts = module.documents.filter(({ name }) => localise(name) === title);
  const headings = parts
    .flatMap(({ blocks = [] }) => blocks.filter(({ kind }) => kind === "heading"))
    .map(({ spans = [] }) => spans.map(({ text }) => text).join(""));
  const goTo = (index: number) =>
    sheet.current?.querySelectorAll("h3, h4")[index]?.scrollIntoView({ block: "start" });

  return (
    <aside
      class={`reader paper ${large ? "large" : ""}`}
      aria-label={free().documents}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Escape") onClose();
      }}
    >
      <header>
        {names.length > 1 ? (
          <Select
            label={free().documents}
            hideLabel
            options={names.map((label, value) => ({ value, label }))}
            value={page.value}
            onChange={(index) => (page.value = index)}
          />
        ) : (
          <h2>{title}</h2>
        )}
        {parts.some(({ image, blocks }) => image || blocks) && (
          <IconButton
            icon={fullSize ? "zoom-out" : "zoom-in"}
            label={words.fullSize}
            aria-pressed={fullSize}
            onClick={() => setFullSize(!fullSize)}
          />
        )}
        <IconButton
          icon="fit"
          label={words.enlarge}
          aria-pressed={large}
          onClick={() => setLarge(!large)}
        />
        <IconButton icon="close" label={words.close} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <article key={title} ref={sheet} class={fullSize ? "full-size" : ""} tabIndex={0}>
        {headings.length >= FEWEST_HEADINGS && (
          <Select
            label={words.contents}
            hideLabel
            options={[words.contents, ...headings].map((label, at) => ({ value: at - 1, label }))}
            value={-1}
            onChange={goTo}
          />
        )}
        {parts.map((part) => (
          <>
            {part.text && <p class="free-prose">{localise(part.text)}</p>}
            <Formatted module={module} page={part} />
            {part.faces && (
              <div class="play-pictured">
                {part.faces.map((face) => (
                  <FaceImage module={module} face={face} />
                ))}
              </div>
            )}
            {part.image && <img src={imageUrl(module, part.image)} alt={title} loading="lazy" />}
          </>
        ))}
      </article>
    </aside>
  );
}
