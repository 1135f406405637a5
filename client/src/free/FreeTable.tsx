import { texts } from "texts:free";
import { useEffect, useMemo } from "preact/hooks";
import { Board, MapView } from "../board";
import { Log } from "../play/Log";
import { PaceBar } from "../play/PaceBar";
import { useTable } from "../play/table";
import { undo } from "../play/undo";
import type { View } from "../protocol";
import type { Extras } from "../seating/extras";
import { isSeated } from "../seating/roles";
import { Seating } from "../seating/Seating";
import type { Session } from "../session/session";
import { mediaQuery } from "../ui/media";
import { Assist } from "./Assist";
import { Chooser } from "./Chooser";
import { Dock } from "./Dock";
import { Desk } from "./desk";
import { Help } from "./dialogs/Help";
import { Handling } from "./handling";
import { Magnifier } from "./Magnifier";
import { Marks } from "./Marks";
import { News } from "./News";
import { SelectionBar } from "./SelectionBar";
import { SideMap } from "./SideMap";
import { StackPicker } from "./StackPicker";
import { movable, targetsOf } from "./steps";
import { Toolbar } from "./Toolbar";
import "./free.css";
import "./dialogs/dialogs.css";

const wide = mediaQuery("(min-width: 1000px)");

/** The table at the free and assist levels. */
export function FreeTable({ session, view }: { session: Session; view: View }) {
  const desk = useMemo(() => new Desk(session, view), [session]);
  desk.view = view;
  return <Table desk={desk} />;
}

function Table({ desk }: { desk: Desk }) {
  const { session, view } = desk;
  const { drag, onTap, onDoubleTap, onMenu, onHover, onLasso } = useHandling(desk);
  const { glide } = useTable();
  const { maps } = desk;
  const map = desk.map.value;
  const assisted = view.level === "assist";
  const pace = assisted && <PaceBar rolls={desk.module.faces.some(({ kind }) => kind === "die")} />;

  return (
    <Board
      {...{ drag, onTap, onDoubleTap, onMenu, onHover, onLasso }}
      module={desk.module}
      pieces={desk.pieces}
      duration={assisted ? glide : undefined}
      nameOf={session.nameOf}
      selected={desk.selection.value}
      lassoing={desk.selecting.value}
      carried={desk.crowd.carried.value}
      lit={movable(view, desk.pieces).map(({ id }) => id)}
      sorted={assisted}
      litZones={targetsOf(view, desk.selected)}
    >
      <div class="free">
        <div class="free-main">
          <Toolbar desk={desk}>
            {map && maps.length > 1 && !isSeated(desk.module) && (
              <Chooser
                desk={desk}
                label={texts().maps}
                zones={maps}
                room={wide.value ? 50 : 0}
                value={map}
                onChange={(id) => {
                  if (id === desk.sideMap.value) desk.sideMap.value = map;
                  desk.map.value = id;
                }}
              />
            )}
          </Toolbar>
          <div class="free-cloth">
            {isSeated(desk.module) && (
              <Seating view={view as View<Extras>} targets={targetsOf(view, desk.pieces)}>
                <Marks desk={desk} />
              </Seating>
            )}
            {map && !isSeated(desk.module) && (
              <MapView zone={map} seat={view.you} snug={assisted}>
                <Marks desk={desk} />
              </MapView>
            )}
            <Magnifier desk={desk} />
            {!wide.value && view.departures.length === 0 && <News />}
            <StackPicker desk={desk} />
            <SelectionBar desk={desk} />
          </div>
          {assisted && !wide.value && <Assist desk={desk} />}
          {!wide.value && !desk.hand && pace}
          <Dock desk={desk} wide={wide.value} />
        </div>
        {wide.value && (
          <div class="free-side">
            <SideMap desk={desk} />
            <Log />
            {assisted && <Assist desk={desk} />}
            {pace}
          </div>
        )}
      </div>
      <Overlay desk={desk} />
    </Board>
  );
}

function Overlay({ desk }: { desk: Desk }) {
  return desk.overlay.value?.();
}

function useHandling(desk: Desk): Handling {
  const handling = useMemo(() => new Handling(desk), [desk]);
  useEffect(() => desk.crowd.watch(desk.session), [desk]);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const busy = (event.target as Element).closest("input, textarea, select, dialog");
      if (busy || event.altKey || event.defaultPrevented) return;
      if (event.ctrlKey || event.metaKey) {
        const key = event.key.toLowerCase();
        if (key === "z" && !event.shiftKey) void undo(desk.session);
        else if (key === "z" && desk.view.redo) void desk.session.send({ type: "redo" });
      } else if (event.key === "?") desk.open(() => <Help desk={desk} />);
      else handling.onKey(event);
    }
    // On the document, so that a key that acts on a piece comes before the page's own keys.
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [handling]);
  return handling;
}
