import { texts as terms } from "texts:terms";
import type { Failure } from "../protocol";
import { Loading } from "../ui/lazy";
import { Link } from "../ui/router";
import { inWords, isPassing } from "./api";

/** A whole page that is on its way, or why it will not come. */
export function Waiting({ failure }: { failure?: Failure }) {
  if (failure && !isPassing(failure)) return <DeadEnd>{inWords(failure)}</DeadEnd>;
  return (
    <main class="placeholder page">
      <Loading />
      {failure && <p role="alert">{inWords(failure)}</p>}
    </main>
  );
}

export function DeadEnd({ children }: { children: string }) {
  return (
    <main class="placeholder page">
      <h1>{children}</h1>
      <Link to="" class="button primary">
        {terms().lobby}
      </Link>
    </main>
  );
}
