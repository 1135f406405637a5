import { useEffect, useState } from "preact/hooks";
import { describe } from "../maker/problems";
import type { Design } from "../protocol";
import { failureOf, isPassing, retryDelay } from "../session/api";
import { preview, type Shown } from "./server";

/** Lets a word be typed without a request for each letter. */
const PAUSE_MS = 120;

/** The table that the server builds from a design. While that has a fault, the last one stays. */
export function usePreview(draft: string, design: Design) {
  const [state, setState] = useState<{ shown?: Shown; problem?: string }>({});
  useEffect(() => {
    let current = true;
    const fail = (error: unknown) => {
      if (!current) return;
      setState(({ shown }) => ({ shown, problem: describe(error) }));
      if (isPassing(failureOf(error))) timer = setTimeout(ask, retryDelay(failureOf(error)));
      else if (!state.shown) preview(draft, outline(design)).then(standIn, failureOf);
    };
    const standIn = (shown: Shown) => current && setState((before) => ({ ...before, shown }));
    const ask = () => preview(draft, design).then((shown) => current && setState({ shown }), fail);
    let timer = setTimeout(ask, state.shown ? PAUSE_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [draft, design]);
  return state;
}

/** The zones alone, which can still be shown and mended if a draft is opened with a fault. */
function outline({ format, name, usual, zones }: Design): Design {
  return { format, name, usual, zones: zones.map(({ contents, grid, ...zone }) => zone) };
}
