import { texts } from "texts:play";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listOf } from "../i18n/language";
import { useExits } from "../playback/exits";
import { type Table, useTable } from "../playback/table";
import { Button } from "../ui/Button";
import { Result } from "./end/Result";
import { winnersInWords } from "./winners";

/** The place under the thumb: the decision at hand, or why there is none. */
export function ActionBar({ prompt, children }: { prompt?: string; children: ComponentChildren }) {
  const table = useTable();
  const deciding = table.choices.length > 0;
  const element = useKeptFocus();
  const over = table.view.winners.length > 0;
  return (
    <section ref={element} class="play-dock" aria-label={texts().yourMove} data-open={deciding}>
      <p class="play-prompt" role="status">
        {deciding ? (prompt ?? texts().yourTurn) : statusOf(table)}
      </p>
      {over ? <Result /> : deciding ? children : isSidelined(table) && <Sidelines />}
    </section>
  );
}

/** Out of the game, resigned, or only ever a spectator. */
export function isSidelined({ you, view, game }: Table): boolean {
  return you === null || !!game.isOut?.(view, you);
}

function statusOf(table: Table): string {
  const { view, you, nameOf, playback } = table;
  const words = texts();
  if (view.winners.length) return winnersInWords(table);
  if (view.room.status === "paused") return words.paused;
  if (isSidelined(table)) return you === null ? words.watching : words.out;
  const others = view.waiting.filter((seat) => seat !== you);
  const waiting = others.length
    ? words.playing({ names: listOf(others.map(nameOf)), count: others.length })
    : "";
  return playback.skipping.value ? `${words.skipping} ${waiting}` : waiting;
}

function Sidelines() {
  const { playback, session } = useTable();
  const exits = useExits();
  if (!exits || session.readOnly) return null;
  return (
    <div class="play-steps">
      <Button icon="skip" disabled={playback.skipping.value} onClick={() => playback.skip()}>
        {texts().skipToResult}
      </Button>
      <Button icon="rotate" onClick={exits.rematch}>
        {texts().startAgain}
      </Button>
    </div>
  );
}

/** Buttons come and go here, and a keyboard that was on one is put on the next that comes. */
export function useKeptFocus() {
  const element = useRef<HTMLElement>(null);
  const held = useRef(false);
  if (document.activeElement !== document.body) {
    held.current = !!element.current?.querySelector(":focus-visible");
  }
  useLayoutEffect(() => {
    if (!held.current || document.activeElement !== document.body) return;
    element.current?.querySelector<HTMLElement>("button:enabled")?.focus();
  });
  return element;
}
