/** A first game teaches itself. Each tip is shown once, when it first matters. */

import { texts } from "texts:tips";
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { preference } from "../browser/storage";
import { useTable } from "../playback/table";
import { Button, IconButton } from "../ui/Button";
import "./tips.css";

export interface Tip {
  /** The name under which this browser remembers having shown it. */
  id: string;
  text: string;
  /** It bears on the decision at hand. */
  due: boolean;
}

const seenByGame = new Map<string, Signal<string[]>>();

function seenIn(game: string): Signal<string[]> {
  const seen = seenByGame.get(game) ?? preference<string[]>(`${game}.tips`, []);
  seenByGame.set(game, seen);
  return seen;
}

/** Shows the first tip that is due and new, while this seat decides, until `moment` changes. */
export function Tips({ tips, moment }: { tips: Tip[]; moment: string }) {
  const { module, view, you, choices, playback } = useTable();
  const seen = seenIn(module.id);
  const markSeen = (...ids: string[]) => {
    seen.value = [...new Set([...seen.peek(), ...ids])];
  };
  const playing = you !== null && view.room.chance === "server" && !playback.missed.value;
  const deciding = playing && choices.length > 0;
  const id = useMemo(
    () => (deciding ? tips.find(({ id, due }) => due && !seen.peek().includes(id))?.id : undefined),
    [deciding, moment],
  );
  useEffect(() => (id ? () => markSeen(id) : undefined), [id]);
  if (!id || seen.value.includes(id)) return null;
  const t = texts();
  const buttons = (
    <>
      <Button kind="quiet" onClick={() => markSeen(...tips.map((tip) => tip.id))}>
        {t.stop}
      </Button>
      <IconButton icon="close" label={t.close} onClick={() => markSeen(id)} />
    </>
  );
  return <Note buttons={buttons}>{tips.find((tip) => tip.id === id)?.text}</Note>;
}

export function Note(props: { children: ComponentChildren; buttons?: ComponentChildren }) {
  return (
    <aside class="play-note paper" aria-label={texts().tip}>
      <p role="status">{props.children}</p>
      {props.buttons}
    </aside>
  );
}
