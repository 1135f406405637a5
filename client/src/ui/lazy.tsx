import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./Button";
import { Unreachable } from "./chunks";
import { texts } from "./texts";
import { toast } from "./toast";

const RETRY_MS = 2000;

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
        toast(failure instanceof Unreachable ? texts().loadFailed : texts().outdated, "error");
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
