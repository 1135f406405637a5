import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Button } from "./Button";
import { texts } from "./texts";

/** A component whose code is fetched when first drawn: `lazy(async () => (await import("./X")).X)`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  /** A dialog takes no room while it loads. */
  { quiet = false } = {},
): ComponentType<Props> {
  const state = signal<{ Loaded?: ComponentType<Props>; failed?: true }>({});
  let requested = false;
  return (props) => {
    if (!requested)
      load().then(
        (Loaded) => (state.value = { Loaded }),
        () => (state.value = { failed: true }),
      );
    requested = true;
    const { Loaded, failed } = state.value;
    if (Loaded) return <Loaded {...props} />;
    return failed ? <Broken text={texts().loadFailed} /> : quiet ? null : <Loading />;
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
