import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { Icon } from "./Icon";

interface Notice {
  id: number;
  text: string;
  kind: "info" | "error" | "spoken";
}

const MOST_AT_ONCE = 3;
const notices = signal<Notice[]>([]);
/** Open dialogs, lowest first. All under the top one is inert, so notices must go inside it. */
const layers = signal<string[]>([]);
let nextId = 0;

/** Shows a short message for as long as it takes to read. Screen readers say it too. */
export function toast(text: string, kind: Notice["kind"] = "info"): void {
  const id = nextId++;
  const others = notices.peek().filter((notice) => notice.text !== text);
  const alike = others.filter((notice) => notice.kind === kind);
  const oldest = alike.length >= MOST_AT_ONCE ? alike[0] : undefined;
  notices.value = [...others.filter((notice) => notice !== oldest), { id, text, kind }];
  setTimeout(
    () => {
      notices.value = notices.value.filter((notice) => notice.id !== id);
    },
    2500 + 50 * text.length,
  );
}

/** Says something to screen readers only. */
export function announce(text: string): void {
  toast(text, "spoken");
}

export function useNoticeLayer(): string {
  const layer = useId();
  useLayoutEffect(() => {
    layers.value = [...layers.value, layer];
    return () => {
      layers.value = layers.value.filter((other) => other !== layer);
    };
  }, [layer]);
  return layer;
}

export function Notices({ layer }: { layer?: string }) {
  if (layers.value.at(-1) !== layer) return null;
  return (
    <div class="toasts" role="status" aria-atomic="false">
      {notices.value.map(({ id, text, kind }) => (
        <p key={id} class={kind === "spoken" ? "sr-only" : `toast ${kind}`}>
          {kind === "error" && <Icon name="warning" />}
          {text}
        </p>
      ))}
    </div>
  );
}
