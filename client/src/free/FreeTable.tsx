import { texts } from "texts:free";
import { useEffect, useMemo } from "preact/hooks";
import { Board, MapView } from "../board";
import { mediaQuery } from "../browser/media";
import { movable, targetsIn } from "../play/choices";
import { Log } from "../play/Log";
import { PaceBar } from "../play/PaceBar";
import { undo } from "../play/undo";
import { useTable } from "../playback/table";
import type { View } from "../protocol";
import { Seating } from "../seating/Seating";
import type { Session } from "../session/session";
import { Assist } from "./Assist";
import { Chooser } from "./Chooser";
import { Help } from "./dialogs/Help";
import { HandButton } from "./HandButton";
import { Handling } from "./handling";
import { ButtonBar, Question, Reader, Recap, RulerBar } from "./lazyParts";
import { Magnifier } from "./Magnifier";
import { Marks } from "./Marks";
import { News } from "./News";
import { stretch } from "./ruler/thread";
import { SelectionBar } from "./SelectionBar";
import { SideMap } from "./SideMap";
import { StackPicker } from "./StackPicker";
import { TableStore } from "./store";
import { Toolbar } from "./Toolbar";
import { TrayPanel } from "./TrayPanel";
import { likelyPlaces } from "./tapping";
import { fitsToolbar, TurnBar } from "./turns/Controls";
import { withExtras } from "./turns/turnState";
import "./free.css";
import "./dialogs/dialogs.css";

const wide = mediaQuery("(min-width: 1000px)");

/** The table at the free and assist levels. */
export function FreeTable({ session, view }: { session: Session; view: View }) {
  const store = useMemo(() => new TableStore(session, view), [session]);
  store.view = view;
  return <Table store={store} />;
}

function Table({ store }: { store: TableStore }) {
  const { session, view } = store;
  const { drag, onTap, onDoubleTap, onMenu, onHover, onLasso } = useHandling(store);
  const { glide, playback } = useTable();
  const missed = playback.missed.value;
  const measuring = !!store.thread.value;
  const { maps, isSeated, middle } = store;
  const news = !wide.value && view.departures.length === 0 && !missed && <News />;
  const map = store.map.value;
  const assisted = store.isRuled;
  const assist = (assisted || view.departures.length > 0) && <Assist store={store} />;
  const pace = assisted && (
    <PaceBar rolls={store.module.faces.some(({ kind }) => kind === "die")} />
  );

  return (
    <Board
      {...{ drag, onTap, onDoubleTap, onMenu, onHover, onLasso }}
      module={store.module}
      pieces={store.pieces}
      duration={assisted ? glide : undefined}
      nameOf={session.nameOf}
      selected={store.selection.value}
      lassoing={store.selecting.value}
      onTrace={measuring ? (from, to) => stretch(store, from, to) : undefined}
      carried={store.remotePointers.carried.value}
      lit={movable(store.pieces, view.choices).map(({ id }) => id)}
      sorted={store.isRuled}
      litZones={likelyPlaces(store)}
    >
      <div class="free">
        <div class="free-main">
          <Toolbar store={store}>
            {map && maps.length > 1 && !isSeated && (
              <Chooser
                store={store}
                label={texts().maps}
                zones={maps}
                room={wide.value ? 50 : 0}
                value={map}
                onChange={(id) => store.showMap(id)}
              />
            )}
          </Toolbar>
          <div class="free-bars">
            {!fitsToolbar(store) && <TurnBar store={store} offering={false} />}
            {store.module.automated && <ButtonBar store={store} />}
          </div>
          {missed && <Recap store={store} missed={missed} />}
          <div class={`free-cloth ${isSeated && store.hand ? "seated" : ""}`}>
            {isSeated && (
              <Seating
                view={withExtras(view)}
                targets={targetsIn(view.choices)}
                map={middle}
                onPlate={(seat) => (
                  <HandButton
                    {...{ store, seat }}
                    class={middle ? "free-held counted" : "free-held"}
                  />
                )}
                onMap={middle && news}
              >
                <Marks store={store} />
              </Seating>
            )}
            {map && !isSeated && (
              <MapView zone={map} seat={view.you} snug={assisted}>
                <Marks store={store} />
              </MapView>
            )}
            {measuring ? <RulerBar store={store} /> : <Magnifier store={store} />}
            {!middle && news}
            <StackPicker store={store} />
            <SelectionBar store={store} />
          </div>
          {!wide.value && assist}
          {!wide.value && !store.hand && pace}
          <TrayPanel store={store} wide={wide.value} />
        </div>
        {store.reading.value && (
          <Reader store={store} onClose={() => (store.reading.value = false)} />
        )}
        {wide.value && (
          <div class="free-side">
            <SideMap store={store} />
            <Log />
            {assist}
            {pace}
          </div>
        )}
      </div>
      <Overlay store={store} />
    </Board>
  );
}

function Overlay({ store }: { store: TableStore }) {
  const { asked } = store.session;
  if (!asked?.value) return store.overlay.value?.();
  const close = () => (asked.value = null);
  return <Question key={asked.value} store={store} asked={asked.value} onClose={close} />;
}

function useHandling(store: TableStore): Handling {
  const handling = useMemo(() => new Handling(store), [store]);
  useEffect(() => store.remotePointers.watch(store.session), [store]);
  useEffect(() => {
    const isBusy = ({ target }: KeyboardEvent) =>
      (target as Element).closest("input, textarea, select, dialog, .reader");
    function onShortcut(event: KeyboardEvent) {
      if (isBusy(event) || !handling.onShortcut(event)) return;
      event.preventDefault();
      event.stopPropagation();
    }
    function onKey(event: KeyboardEvent) {
      if (isBusy(event) || event.defaultPrevented || event.altKey) return;
      if (event.ctrlKey || event.metaKey) {
        const key = event.key.toLowerCase();
        if (key === "z" && !event.shiftKey) void undo(store.session);
        else if (key === "z" && store.view.redo) void store.session.send({ type: "redo" });
      } else if (event.key === "?") store.open(() => <Help store={store} />);
      else handling.onKey(event);
    }
    // On the document, so that a key that acts on a piece comes before the page's own keys.
    const listening = new AbortController();
    document.addEventListener("keydown", onShortcut, { signal: listening.signal, capture: true });
    document.addEventListener("keydown", onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [handling]);
  return handling;
}
