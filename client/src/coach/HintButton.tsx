import { texts } from "texts:hintButton";
import type { ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useTable } from "../playback/table";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { lazy } from "../ui/lazy";

const HintDialog = lazy(async () => (await import("./HintDialog")).HintDialog, { quiet: true });

/**
 * Asks the AI about the decision on screen. Any screen that can call `useTable` can have one.
 * It is absent where a table gives no hints, and dimmed while there is nothing to decide.
 */
export function HintButton(props: Omit<ComponentProps<typeof Button>, "onClick">) {
  const { view, session, choices } = useTable();
  const [open, setOpen] = useState(false);
  const playing = view.you !== null || choices.length > 0;
  const offered = view.room.hints && !view.room.ledger && !session.readOnly && playing;
  const usable = offered && choices.length > 1 && !view.by_chance;
  const ask = () => setOpen(usable);
  useKeys({ h: ask });
  useLayoutEffect(() => setOpen(false), [usable, view.legal.join()]);
  if (!offered) return null;
  return (
    <>
      <Button icon="hint" aria-keyshortcuts="H" aria-disabled={!usable} onClick={ask} {...props}>
        {texts().hint}
      </Button>
      {open && usable && <HintDialog title={texts().hint} onClose={() => setOpen(false)} />}
    </>
  );
}
