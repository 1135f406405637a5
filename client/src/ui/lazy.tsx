import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./Button";
import "./chunks";
import { texts } from "texts:ui";
import { Unreachable } from "../browser/assets";
import { toast } from "./toast";

export const RETRY_MS = 2000;

/**
 * A component whose code is fetched when first drawn: `lazy(async () => (await import("./X")).X)`.
 * Without the network, one that has an `onClose` says so and closes. Any other keeps trying.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  /** A dialog takes no room while it loads. */
  { quiet = false } = {},
): ComponentType<Props> {
  const state = signal<{ Loaded?: ComponentType<Props>; failure?: unknown }>({});
  let requested = false;
  const request = () => {
    if (requested) return;
    requested = true;
    load().then(
      (Loaded) => (state.value = { Loaded }),
      (failure) => {
        requested = false;
        state.value = { failure };
      },
    );
  };
  return (props) => {
    const { Loaded, failure } = state.value;
    const { onClose } = props as { onClose?(): void };
    if (!failure) request();
    useEffect(() => {
      if (!failure) return;
      if (onClose) {
        tellNotLoaded(failure);
        onClose();
        return () => (state.value = {});
      }
      const timer = failure instanceof Unreachable ? setTimeout(request, RETRY_MS) : undefined;
      return () => clearTimeout(timer);
    }, [failure]);
    if (Loaded) return <Loaded {...props} />;
    if (!failure || onClose) return quiet ? null : <Loading />;
    if (!(failure instanceof Unreachable)) return <Broken text={texts().outdated} />;
    return (
      <div class="placeholder" role="alert">
        <p>{texts().loadFailed}</p>
        <span class="spinner" />
      </div>
    );
  };
}

export function tellNotLoaded(failure: unknown): void {
  toast(failure instanceof Unreachable ? texts().loadFailed : texts().outdated, "error");
}

export function Broken({ text }: { text: string }) {
  return (
    <div class="placeholder" role="alert">
      <p>{text}</p>
      <Button onClick={() => location.reload()}>{texts().reload}</Button>
    </div>
  );
}

export function Loading() {
  return (
    <div class="placeholder" role="status">
      <span class="spinner" />
      <span class="sr-only">{texts().loading}</span>
    </div>
  );
}
