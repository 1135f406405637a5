/** The buttons for turns, deals and scores. Their dialogs are loaded when they are wanted. */

import { texts } from "texts:turns";
import { useEffect } from "preact/hooks";
import { localise } from "../../i18n/language";
import { useExits } from "../../playback/exits";
import type { Track } from "../../protocol";
import { Button, IconButton } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import type { MenuEntries } from "../../ui/Menu";
import type { TableStore } from "../store";
import { decksOf, labelOf } from "./turnState";
import "./turns.css";

type Props = { store: TableStore };

const quiet = { quiet: true };
const Turns = lazy(async () => (await import("./TurnsDialog")).TurnsDialog, quiet);
const Deal = lazy(async () => (await import("./DealDialog")).DealDialog, quiet);
const Pad = lazy(async () => (await import("./PadDialog")).PadDialog, quiet);

const openTurns = (store: TableStore) => store.open(() => <Turns store={store} />);
const openDeal = (store: TableStore) => store.open(() => <Deal store={store} />);
const openPad = (store: TableStore) => store.open(() => <Pad store={store} />);

export function turnEntries(store: TableStore): MenuEntries {
  if (!store.view.turn_state || !store.mayPlay) return [];
  const t = texts();
  const goesOn = store.view.winners.length === 0;
  return [
    goesOn && {
      label: `${t.turns}…`,
      icon: "clock",
      divided: true,
      onSelect: () => openTurns(store),
    },
    goesOn &&
      decksOf(store).length > 0 && {
        label: `${t.deal.how}…`,
        icon: "shuffle",
        onSelect: () => openDeal(store),
      },
    { label: `${t.pad.title}…`, icon: "edit", onSelect: () => openPad(store) },
  ];
}

/** Whether the toolbar has no names or maps to show, and so has room for the buttons. */
export const fitsToolbar = (store: TableStore) =>
  store.isSeated || (store.maps.length < 2 && !store.handOf(0));

/** With `offering`, it also has buttons for what the table has not taken up yet. */
export function TurnBar({ store, offering }: Props & { offering: boolean }) {
  const { turn_state: turnState, winners } = store.view;
  const over = winners.length > 0;
  useEffect(() => {
    if (turnState && over && !store.session.readOnly) openPad(store);
  }, [over]);
  if (!turnState) return null;
  const t = texts();
  const mayGoOn = store.mayPlay && !over;
  const offers = offering && mayGoOn;
  const deal = () => (turnState.deal ? store.send({ type: "newdeal" }) : openDeal(store));
  const dealing = mayGoOn && (turnState.deal || (offering && decksOf(store).length > 0));
  if (!(offering || turnState.tracks.length > 0 || dealing || turnState.sheet)) return null;
  return (
    <div class="free-turns">
      {dealing && (
        <Button icon="shuffle" onClick={deal}>
          <span>{t.deal.title}</span>
        </Button>
      )}
      {!over &&
        turnState.tracks.map((track) => (
          <TrackButtons key={track.id} {...{ store, track }} named={!store.isSeated} />
        ))}
      {offers && turnState.tracks.length === 0 && (
        <Button icon="clock" onClick={() => openTurns(store)}>
          <span>{t.turns}</span>
        </Button>
      )}
      {(offers || turnState.sheet) && (
        <Button icon={over ? "trophy" : "edit"} onClick={() => openPad(store)}>
          <span>{over ? t.result : t.scores}</span>
        </Button>
      )}
    </div>
  );
}

function TrackButtons({ store, track, named }: Props & { track: Track; named: boolean }) {
  const t = texts();
  const next = () => store.send({ type: "turn", track: track.id });
  return (
    <>
      <Button
        class="free-track"
        icon="clock"
        title={localise(track.name) || t.turns}
        disabled={!store.mayPlay}
        onClick={() => openTurns(store)}
      >
        <span>{labelOf(store, track, named)}</span>
      </Button>
      {track.seat === null && store.mayPlay && (
        <IconButton icon="next" label={t.next} data-repeats onClick={next} />
      )}
    </>
  );
}

/** What the table waits for from this person, under their thumb. */
export function mainButton(store: TableStore) {
  const { turn_state: turnState, winners, you } = store.view;
  if (!turnState || store.session.readOnly) return null;
  if (winners.length > 0) return <Rematch />;
  const track = store.mayPlay && turnState.tracks.find(({ seat }) => seat === you);
  if (!track) return null;
  const end = () => store.send({ type: "turn", track: track.id });
  return (
    <Button kind="primary" class="free-main-button" onClick={end}>
      {track.built_in ? texts().endTurn : texts().next}
    </Button>
  );
}

function Rematch() {
  const exits = useExits();
  return (
    exits && (
      <Button kind="primary" class="free-main-button" icon="rotate" onClick={exits.rematch}>
        {texts().rematch}
      </Button>
    )
  );
}
