import { texts } from "texts:play";
import { useState } from "preact/hooks";
import { HintButton } from "../coach/HintButton";
import { mustDecide } from "../playback/playback";
import { SPEEDS, type Speed, speed } from "../playback/speed";
import { useTable } from "../playback/table";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useKeys } from "../ui/keys";
import { Menu } from "../ui/Menu";
import { isSidelined } from "./ActionBar";
import { Lines } from "./Log";

/** The controls that make a long game short. `rolls` says that the game has dice to roll. */
export function PaceBar({ rolls }: { rolls?: boolean }) {
  const { session, view } = useTable();
  return (
    <div class="play-pace">
      <SpeedMenu />
      {rolls && !session.readOnly && view.room.chance === "server" && <AutoRoll />}
      {!session.readOnly && <Skip />}
      <HintButton kind="quiet" />
      <WholeLog />
    </div>
  );
}

function SpeedMenu() {
  const [at, setAt] = useState<{ x: number; y: number } | null>(null);
  const words = texts();
  const entries = (Object.keys(SPEEDS) as Speed[]).map((each) => ({
    label: words.speeds[each],
    icon: each === speed.value ? ("check" as const) : undefined,
    onSelect() {
      speed.value = each;
    },
  }));
  return (
    <>
      <Button
        kind="quiet"
        icon="fast"
        aria-haspopup="menu"
        aria-label={`${words.speed}: ${words.speeds[speed.value]}`}
        onClick={({ currentTarget }) => setAt(currentTarget.getBoundingClientRect())}
      >
        {words.speeds[speed.value]}
      </Button>
      {at && <Menu label={words.speed} entries={entries} at={at} onClose={() => setAt(null)} />}
    </>
  );
}

function AutoRoll() {
  const table = useTable();
  const { session, you } = table;
  const on = you !== null && session.view.value.room.seats[you]?.autoroll === "on";
  const usable = !isSidelined(table) && table.view.winners.length === 0;
  const toggle = () => void session.send({ type: "autoroll", mode: on ? "off" : "on" });
  useKeys({ a: usable && toggle });
  return (
    <Button
      kind="quiet"
      icon="die"
      aria-pressed={on}
      aria-keyshortcuts="A"
      disabled={!usable}
      onClick={toggle}
    >
      {texts().rollForMe}
    </Button>
  );
}

function Skip() {
  const { playback, view, choices } = useTable();
  const skipping = playback.skipping.value;
  const deciding = choices.length > 0 && (mustDecide(view) || view.room.chance === "manual");
  const usable = !deciding && view.winners.length === 0;
  const toggle = () => usable && (skipping ? playback.stopSkipping() : void playback.skip());
  useKeys({ s: toggle });
  return (
    <Button
      kind="quiet"
      icon="skip"
      title={texts().skipHelp}
      aria-pressed={skipping}
      aria-keyshortcuts="S"
      aria-disabled={!usable}
      onClick={toggle}
    >
      {texts().skip}
    </Button>
  );
}

function WholeLog() {
  const [open, setOpen] = useState(false);
  useKeys({ l: () => setOpen(true) });
  return (
    <>
      <Button kind="quiet" icon="list" aria-keyshortcuts="L" onClick={() => setOpen(true)}>
        {texts().log}
      </Button>
      {open && (
        <Dialog title={texts().log} class="play-whole-log" onClose={() => setOpen(false)}>
          <Lines />
        </Dialog>
      )}
    </>
  );
}
