import { texts } from "texts:companion";
import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import { FaceImage, faceName } from "../board";
import { localise } from "../i18n/language";
import { titleOf } from "../i18n/terms";
import { useTable } from "../playback/table";
import type { Module } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import type { Article } from "./panels";

/** The rules and every card, narrowed as one types. */
export function Reference({ extra, onClose }: { extra: Article[]; onClose(): void }) {
  const { module } = useTable();
  const [query, setQuery] = useState("");
  const found = matching(articlesOf(module, extra), query);
  const t = texts();
  return (
    <Dialog title={terms().rules} class="real-reference" onClose={onClose}>
      <TextField
        label={t.search}
        hideLabel
        type="search"
        placeholder={t.search}
        value={query}
        onChange={setQuery}
        maxLength={100}
      />
      <p class="soft" role="status">
        {query && (found.length ? t.found({ count: found.length }) : t.nothingFound)}
      </p>
      {found.map(({ title, text, face }) => (
        <article>
          {face && <FaceImage module={module} face={face} />}
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </article>
      ))}
    </Dialog>
  );
}

function articlesOf(module: Module, extra: Article[]): Article[] {
  const backs = module.faces.map(({ back }) => back);
  const cards = module.faces.filter(
    ({ id, kind = "card" }) => kind === "card" && !backs.includes(id),
  );
  const written = [
    ...module.documents.map(({ name, text }) => ({ title: localise(name), text: localise(text) })),
    { title: titleOf(module), text: `${localise(module.description)} ${localise(module.credit)}` },
  ];
  return [
    ...extra,
    ...cards.map((face) => ({ title: faceName(face), text: localise(face.text), face: face.id })),
    ...written,
  ];
}

/** Nobody types accents with one thumb. */
const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Returns the articles that have every word, with those that have them in the title first. */
function matching(articles: Article[], query: string): Article[] {
  const words = folded(query).split(/\s+/);
  const hasAll = (text: string) => words.every((word) => folded(text).includes(word));
  return articles
    .filter(({ title, text }) => hasAll(`${title} ${text}`))
    .sort((a, b) => Number(hasAll(b.title)) - Number(hasAll(a.title)));
}
