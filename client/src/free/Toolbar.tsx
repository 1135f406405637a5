import { texts } from "texts:free";
import type { ComponentChildren } from "preact";
import { zoneOf } from "../board";
import { withSide } from "../i18n/terms";
import { useTable } from "../playback/table";
import { IconButton } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { MenuButton } from "../ui/Menu";
import { SeatBadge } from "../ui/SeatBadge";
import { addingAt } from "./acts/onCloth";
import { Consult } from "./dialogs/Consult";
import { Help } from "./dialogs/Help";
import { History } from "./dialogs/History";
import { Reset } from "./dialogs/Reset";
import { HandButton } from "./HandButton";
import type { TableStore } from "./store";
import { fitsToolbar, TurnBar, turnEntries } from "./turns/Controls";

const ENTRIES_RECALLED = 30;

const SaveSetup = lazy(async () => (await import("../maker/SaveSetup")).SaveSetup);

function Saving({ store: { session, view, close } }: { store: TableStore }) {
  return (
    <SaveSetup
      module={session.module}
      seats={view.room.seats.length}
      pieces={view.pieces}
      readProperties={() => session.get("properties")}
      onClose={close}
    />
  );
}

export function Toolbar({ store, children }: { store: TableStore; children: ComponentChildren }) {
  const { module, view, selecting, mayAct } = store;
  const words = texts();
  const map = zoneOf(module, store.map.value ?? "");
  const adding = map && addingAt(store, { zone: map.id });
  const opening = (Overlay: (props: { store: TableStore }) => ComponentChildren) => () =>
    store.open(() => <Overlay store={store} />);
  const { missed } = useTable().playback;
  const lookBack = () => {
    missed.value = { reason: "asked", events: [], since: view.seq - ENTRIES_RECALLED };
  };
  const free = view.level === "free";
  return (
    <div class="free-toolbar">
      {children}
      {fitsToolbar(store) ? <TurnBar store={store} offering /> : <Seats store={store} />}
      {mayAct && (
        <IconButton
          icon="select"
          label={words.selectMany}
          aria-pressed={selecting.value}
          onClick={() => {
            selecting.value = !selecting.value;
          }}
        />
      )}
      <MenuButton
        icon="tools"
        label={words.tableMenu}
        entries={[
          ...((mayAct && adding) || []),
          ...turnEntries(store),
          { label: words.log, icon: "list", divided: mayAct, onSelect: opening(History) },
          !store.session.readOnly && { label: words.recap, icon: "back", onSelect: lookBack },
          !!map && {
            label: words.ruler,
            icon: "ruler",
            shortcut: "U",
            onSelect: () => (store.thread.value = {}),
          },
          free &&
            module.levels.includes("assist") &&
            !store.session.readOnly && {
              label: words.consult.title,
              icon: "hint",
              onSelect: opening(Consult),
            },
          module.documents.length > 0 && {
            label: words.documents,
            icon: "book",
            onSelect: () => (store.reading.value = true),
          },
          mayAct &&
            view.host && { label: `${words.reset.title}…`, icon: "undo", onSelect: opening(Reset) },
          free &&
            mayAct && { label: `${words.saveSetup}…`, icon: "download", onSelect: opening(Saving) },
          { label: words.help, icon: "help", shortcut: "?", onSelect: opening(Help) },
        ]}
      />
    </div>
  );
}

/** Everybody else's hand, at a table that does not seat them. */
function Seats({ store }: { store: TableStore }) {
  const { view, session } = store;
  const others = view.room.seats.map((_, seat) => seat).filter((seat) => seat !== view.you);
  return (
    <div class={`free-seats ${others.length + store.maps.length > 3 ? "crowded" : ""}`}>
      {others.map((seat) => (
        <HandButton
          key={seat}
          {...{ store, seat }}
          class={view.waiting.includes(seat) ? "awaited" : ""}
        >
          <SeatBadge seat={seat} name={withSide(session.module, seat, session.nameOf(seat))} />
        </HandButton>
      ))}
    </div>
  );
}
