import { useEffect, useMemo, useState } from "preact/hooks";
import { useAction } from "../session/useRequest";
import type { Progress } from "./install";
import { describe } from "./problems";

type Task = (report: (progress: Progress) => void, signal: AbortSignal) => Promise<unknown>;

/** Runs one task at a time, and keeps its progress or its failure. Leaving stops the task. */
export function useWork() {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction((error) => setProblem(describe(error)));
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), [leaving]);
  const start = (task: Task) => {
    setProblem("");
    run(() => task(setProgress, leaving.signal).finally(() => setProgress(null)));
  };
  return { busy, progress, problem, start, forget: () => setProblem("") };
}

export type Work = ReturnType<typeof useWork>;
