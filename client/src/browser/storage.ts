import { type Signal, signal } from "@preact/signals";

const PREFIX = "tapete.1.";

type Area = "localStorage" | "sessionStorage";

/** Browsers may withhold storage, or fill it. Tapete then forgets things, but goes on working. */
export function read<Value>(key: string, fallback: Value, area: Area = "localStorage"): Value {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null removes the key. Returns whether the browser has kept it. */
export function write(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false; // See `read`.
  }
}

export function keysUnder(folder: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + folder));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Tells of each key in a folder that another tab changes. Returns the function that stops that. */
export function watch(folder: string, listener: (key: string) => void): () => void {
  const tell = ({ key }: StorageEvent) => {
    if (key?.startsWith(PREFIX + folder)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", tell);
  return () => removeEventListener("storage", tell);
}

/** A signal that this browser remembers, and that all its tabs share. Make it once, at the top. */
export function preference<Value>(key: string, fallback: Value): Signal<Value> {
  const value = signal(read(key, fallback));
  let stored = value.peek();
  value.subscribe((now) => {
    if (now !== stored) write(key, now);
    stored = now;
  });
  addEventListener("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    stored = read(key, fallback);
    value.value = stored;
  });
  return value;
}
