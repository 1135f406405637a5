import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../protocol";
import { complain, failureOf, isPassing, retryDelay } from "./api";

interface Outcome<Value> {
  value?: Value;
  failure?: Failure;
}

interface Options<Value> {
  /** Loads again this often while the page is in view, and as soon as it comes back into view. */
  everySeconds?: number;
  /** Called for each value once nothing shows it, or if it arrives too late to be shown. */
  dispose?(value: Value): void;
}

/** Loads something from the server, and keeps trying while the server cannot be reached. */
export function useRequest<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  { everySeconds, dispose }: Options<Value> = {},
): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});

  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    let timer: number | undefined;
    const again = (delay: number) => {
      clearTimeout(timer);
      timer = setTimeout(() => (document.hidden ? again(delay) : attempt()), delay);
    };
    const succeed = (value: Value) => {
      if (signal.aborted) return dispose?.(value);
      if (dispose) signal.addEventListener("abort", () => dispose(value));
      setOutcome({ value });
      if (everySeconds) again(everySeconds * 1000);
    };
    const fail = (error: unknown) => {
      const failure = failureOf(error);
      if (signal.aborted) return;
      setOutcome(({ value }) => (isPassing(failure) ? { value, failure } : { failure }));
      if (isPassing(failure)) again(retryDelay(failure));
    };
    const attempt = () => void load().then(succeed, fail);
    attempt();
    if (everySeconds) {
      document.addEventListener("visibilitychange", () => document.hidden || again(0), { signal });
    }
    return () => {
      ended.abort();
      clearTimeout(timer);
    };
  }, inputs);

  return outcome;
}

/** Runs one thing at a time for a button, and shows the reason if the server refuses it. */
export function useAction(onError: (error: unknown) => void = complain) {
  const [busy, setBusy] = useState(false);
  const run = (action: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    action()
      .catch(onError)
      .finally(() => setBusy(false));
  };
  return { busy, run };
}
