import { zoneName } from "../board";
import { localise } from "../i18n/language";
import type { Zone } from "../protocol";
import { inGroup, Select } from "../ui/fields";
import type { TableStore } from "./store";

const TAB_PADDING = 4;

interface Props {
  store: TableStore;
  label: string;
  zones: Zone[];
  value: string;
  /** How many letters of tabs fit. */
  room: number;
  onChange(zone: string): void;
}

/** Picks one of some zones: by tabs, on which pieces can be dropped, or from a list if many. */
export function Chooser({ store, label, zones, value, room, onChange }: Props) {
  const nameOf = (zone: Zone) =>
    (zone.owner === store.view.you && localise(zone.name)) || zoneName(zone, store.session.nameOf);
  const needed = zones.reduce((sum, zone) => sum + nameOf(zone).length + TAB_PADDING, 0);
  if (zones.length > 1 && needed > room) {
    const options = zones.map((zone) => ({ value: zone.id, ...inGroup(nameOf(zone)) }));
    return <Select label={label} hideLabel options={options} value={value} onChange={onChange} />;
  }
  return (
    <div class="free-tabs" role="toolbar" aria-label={label}>
      {zones.map((zone) => (
        <button
          key={zone.id}
          type="button"
          aria-pressed={zone.id === value}
          data-anchor={zone.id === value || zone.endless ? undefined : zone.id}
          onClick={() => onChange(zone.id)}
        >
          {nameOf(zone)}
          {zone.kind && !zone.endless && <small>{store.inZone(zone.id).length}</small>}
        </button>
      ))}
    </div>
  );
}
