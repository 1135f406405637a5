import { texts } from "texts:maker";
import { useRef, useState } from "preact/hooks";
import { language } from "../i18n/language";
import { api, failureOf } from "../session/api";
import { describe, problem } from "./problems";

export const ROLES = ["name", "text", "count", "colour", "image", "back"] as const;
export type Role = (typeof ROLES)[number];

/** How the server read a list. */
export interface Reading {
  encoding: string | null;
  sheet: string | null;
  sheets: string[];
  headed: boolean;
  typed: boolean | null;
  columns: { heading: string; sample: string; role: Role | null }[];
}

type Choices = Partial<Record<"encoding" | "sheet" | "headed" | "typed" | "columns", string>>;

interface State {
  file: File;
  choices: Choices;
  reading?: Reading;
  warnings?: string[];
  problem?: string;
}

const MOST_MEGABYTES = 10;

/** Has the server read a list of cards, and again whenever the person overrules a guess. */
export function useList<Answer>(path: string, onRead: (answer: Answer, file: File) => void) {
  const [state, setState] = useState<State>();
  const [busy, setBusy] = useState(false);
  const turn = useRef(0);

  const read = async (file: File, choices: Choices) => {
    const mine = ++turn.current;
    const query = new URLSearchParams({ ...choices, language: language.value });
    setBusy(true);
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20)
        throw problem(texts().tooLarge({ limit: MOST_MEGABYTES }));
      const address = `${path}${path.includes("?") ? "&" : "?"}${query}`;
      const answer = await api<Answer & Pick<State, "reading" | "warnings">>(address, {
        body: file,
      });
      if (mine !== turn.current) return;
      setState({ file, choices, reading: answer.reading, warnings: answer.warnings });
      onRead(answer, file);
    } catch (error) {
      if (mine !== turn.current) return;
      const told = failureOf(error).reason?.values?.reading as Reading | undefined;
      setState((old) => {
        const reading = told ?? (old?.file === file ? old.reading : undefined);
        return { file, choices, reading, problem: describe(error) };
      });
    }
    setBusy(false);
  };
  const choose = (changes: Choices) => {
    // Another sheet has other columns.
    if (state) void read(state.file, changes.sheet ? changes : { ...state.choices, ...changes });
  };
  return { ...state, busy, choose, open: (file: File) => void read(file, {}) };
}

export type List = ReturnType<typeof useList>;
