import { texts } from "texts:editor";
import { localise } from "../i18n/language";
import type { Picture } from "../maker/pictures";
import type { DesignZone } from "../protocol";
import { Button } from "../ui/Button";
import { Checkbox, Select } from "../ui/fields";
import type { IconName } from "../ui/Icon";
import { withOwners } from "./additions";
import { ConditionFields } from "./ConditionFields";
import { Contents } from "./Contents";
import {
  boxOf,
  isHeap,
  isPersonal,
  LENGTH,
  placeOf,
  sharedZones,
  withoutZone,
  withSwapped,
  withZone,
} from "./design";
import { Chips, NameField, NumberField, PanelHead, PictureField, ZoneField } from "./fields";
import { resized } from "./placing";
import type { Editing } from "./props";

const KINDS = ["pile", "row", "area", "melds", "bag"] as const;
const GRIDS = ["", "square", "hex-columns", "hex-rows"] as const;
const SIDES = ["width", "height"] as const;
const BOARD_PIXELS = 3000;

export function ZonePanel({ zone, ...editing }: Editing & { zone: DesignZone }) {
  const { design, traits, change, select } = editing;
  const set = (changes: Partial<DesignZone>) => change(withZone(design, zone.id, changes));
  const t = texts().zone;
  const own = isPersonal(zone);
  const isBoard = !!(zone.picture || zone.grid);
  const audiences = own ? (["all", "owner", "nobody"] as const) : (["all", "nobody"] as const);
  const sums =
    zone.kind === "hand" || zone.visible === "nobody"
      ? []
      : traits.filter(({ numeric }) => numeric);
  const board = zone.kind === "area" && (
    <BoardFields draft={editing.draft.id} zone={zone} set={set} />
  );
  // By a player's name, the screen sets the height, and a pile takes what it needs.
  const isWide = zone.kind !== "hand" && !isHeap(zone);
  const sides = SIDES.slice(0, !own || isBoard ? 2 : Number(isWide));
  const place = placeOf(design);
  const swap = (by: number, icon: IconName, label: string) => {
    const other = place[place.indexOf(zone) + by];
    return (
      <Button
        icon={icon}
        disabled={!other}
        onClick={() => other && change(withSwapped(design, zone, other))}
      >
        {label}
      </Button>
    );
  };
  const contents = <Contents {...editing} zone={zone} />;
  return (
    <>
      <PanelHead
        title={localise(zone.name)}
        onDone={() => select(undefined)}
        onRemove={() => change(withoutZone(design, zone.id))}
      />
      <div class="editor-fields">
        <NameField value={zone.name} onChange={(name) => set({ name })} />
        <Select
          label={t.visible}
          options={audiences.map((value) => ({ value, label: t.audiences[value] }))}
          value={zone.visible ?? "all"}
          onChange={(visible) => set({ visible })}
        />
      </div>
      {zone.kind !== "hand" && (
        <Checkbox
          label={t.eachSeat}
          value={own}
          onChange={(each) => change(withOwners(design, zone, each))}
        />
      )}
      {isBoard && board}
      {!!zone.contents?.length && contents}
      <ConditionFields
        traits={traits}
        value={zone.accepts}
        onChange={(accepts) => set({ accepts })}
      />
      {!zone.contents?.length && contents}
      <div class="editor-fields">
        {zone.kind !== "hand" && (
          <Select
            label={t.kind}
            options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
            value={zone.kind}
            onChange={(kind) => set({ kind })}
          />
        )}
        {zone.kind === "pile" && (
          <ZoneField
            label={t.refills}
            none={t.nothing}
            zones={sharedZones(design).filter((other) => other !== zone && isHeap(other))}
            value={zone.refills}
            onChange={(refills) => set({ refills })}
          />
        )}
        {sums.length > 0 && (
          <Select
            label={t.total}
            options={[
              { value: "", label: t.nothing },
              ...sums.map(({ name, label }) => ({ value: name, label: localise(label) })),
            ]}
            value={zone.total ?? ""}
            onChange={(total) => set({ total: total || undefined })}
          />
        )}
      </div>
      {sides.length > 0 && (
        <div class="editor-fields">
          {sides.map((side) => (
            <NumberField
              key={side}
              label={t[side]}
              value={boxOf(zone)[side]}
              min={LENGTH.least}
              max={LENGTH.most}
              onChange={(length) => set({ [side]: length })}
            />
          ))}
        </div>
      )}
      {place.includes(zone) && place.length > 1 && (
        <Chips label={t.order}>
          {swap(-1, "back", t.left)}
          {swap(1, "next", t.right)}
        </Chips>
      )}
      {!isBoard && board}
    </>
  );
}

function BoardFields(props: {
  draft: string;
  zone: DesignZone;
  set(changes: Partial<DesignZone>): void;
}) {
  const { draft, zone, set } = props;
  const { grid } = zone;
  const t = texts().zone;
  /** The zone takes the picture's proportions. */
  const show = (picture: string | undefined, size?: Picture) => {
    const box = boxOf(zone);
    const wanted = size?.width ? (box.width * size.height) / size.width : box.height;
    set({ picture, height: resized(box, { x: 0, y: wanted - box.height }).height });
  };
  return (
    <div class="editor-fields">
      <PictureField draft={draft} value={zone.picture} longest={BOARD_PIXELS} onChange={show} />
      <Select<(typeof GRIDS)[number]>
        label={t.grid}
        options={GRIDS.map((value) => ({ value, label: t.grids[value || "none"] }))}
        value={grid ? (grid.kind ?? "square") : ""}
        onChange={(kind) =>
          set({ grid: kind ? { columns: 8, rows: 8, ...grid, kind } : undefined })
        }
      />
      {grid && (
        <>
          <Checkbox
            label={t.drawn}
            value={grid.drawn ?? true}
            onChange={(drawn) => set({ grid: { ...grid, drawn } })}
          />
          {(["columns", "rows"] as const).map((side) => (
            <NumberField
              key={side}
              label={t[side]}
              value={grid[side]}
              min={1}
              max={100}
              onChange={(cells) => set({ grid: { ...grid, [side]: cells } })}
            />
          ))}
          {(["margin_x", "margin_y"] as const).map((side) => (
            <NumberField
              key={side}
              label={t[side]}
              value={grid[side] ?? 0}
              max={LENGTH.most}
              onChange={(margin) => set({ grid: { ...grid, [side]: margin } })}
            />
          ))}
        </>
      )}
    </div>
  );
}
