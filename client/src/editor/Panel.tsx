import { texts } from "texts:editor";
import { texts as maker } from "texts:maker";
import { localise } from "../i18n/language";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { ButtonPanel } from "./ButtonPanel";
import { MOST, type Part, type Setting, usualOf } from "./design";
import { Chips, NameField } from "./fields";
import { DealPanel, PadPanel, RulesPanel, TurnsPanel } from "./playSettings";
import type { Editing } from "./props";
import { ZonePanel } from "./ZonePanel";

/** The settings of the chosen part, or of the whole game. A part may have been undone. */
export function Panel({ part, ...editing }: Editing & { part?: Part }) {
  const { zones, buttons, play_settings } = editing.design;
  const zone = part && "zone" in part && zones.find(({ id }) => id === part.zone);
  const button = part && "button" in part && buttons?.find(({ id }) => id === part.button);
  const setting = part && "setting" in part && part.setting;
  if (zone) return <ZonePanel key={zone.id} {...editing} zone={zone} />;
  if (button) return <ButtonPanel key={button.id} {...editing} button={button} />;
  if (setting === "deal" && play_settings?.deal)
    return <DealPanel {...editing} deal={play_settings.deal} />;
  if (setting === "pad" && play_settings?.pad)
    return <PadPanel {...editing} pad={play_settings.pad} />;
  if (setting === "turns" && play_settings?.turns) return <TurnsPanel {...editing} />;
  return setting === "rules" ? <RulesPanel {...editing} /> : <GamePanel {...editing} />;
}

function GamePanel({ design, change, select, add }: Editing) {
  const { zones, buttons = [], play_settings, fewest = 1, most = MOST.seats } = design;
  const t = texts();
  const usual = usualOf(design);
  const counts = Array.from({ length: MOST.seats }, (_, at) => ({
    value: at + 1,
    label: `${at + 1}`,
  }));
  const players = (label: string, value: number, changes: (count: number) => object) => (
    <Select
      {...{ label, value }}
      options={counts}
      onChange={(count) => change({ ...design, ...changes(count) })}
    />
  );
  const setting = (key: Setting) => (
    <Button
      icon={play_settings?.[key] ? "edit" : "plus"}
      onClick={() => (play_settings?.[key] ? select({ setting: key }) : add(key))}
    >
      {t.additions[key]}
    </Button>
  );
  return (
    <>
      <NameField
        label={maker().gameName}
        value={design.name}
        onChange={(name) => change({ ...design, name })}
      />
      <div class="editor-fields three">
        {players(t.players.usual, usual, (count) => ({
          usual: count,
          fewest: Math.min(fewest, count),
          most: Math.max(most, count),
        }))}
        {players(t.players.fewest, fewest, (count) => ({
          fewest: count,
          usual: Math.max(usual, count),
          most: Math.max(most, count),
        }))}
        {players(t.players.most, most, (count) => ({
          most: count,
          usual: Math.min(usual, count),
          fewest: Math.min(fewest, count),
        }))}
      </div>
      {zones.length > 0 && (
        <Chips label={t.zones}>
          {zones.map(({ id, name }) => (
            <Button key={id} icon="edit" onClick={() => select({ zone: id })}>
              <bdi>{localise(name) || id}</bdi>
            </Button>
          ))}
        </Chips>
      )}
      <Chips label={t.groups.play}>
        {setting("deal")}
        {setting("turns")}
        {setting("pad")}
        {buttons.map(({ id, name }) => (
          <Button key={id} icon="edit" onClick={() => select({ button: id })}>
            <bdi>{localise(name) || id}</bdi>
          </Button>
        ))}
        <Button icon={design.rules ? "edit" : "plus"} onClick={() => select({ setting: "rules" })}>
          {t.rules.title}
        </Button>
      </Chips>
    </>
  );
}
