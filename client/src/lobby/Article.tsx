import "./article.css";
import { texts as terms } from "texts:terms";
import type { ComponentChildren } from "preact";
import { Masthead } from "../ui/Masthead";
import { Link } from "../ui/router";
import { useTitle } from "../ui/title";

/** A page of text beside the lobby. */
export function Article({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="article paper paper-sheet stack">
        <h1>{title}</h1>
        {children}
        <Link to="" class="button plain">
          {terms().lobby}
        </Link>
      </main>
    </>
  );
}
