import { texts } from "texts:lobby";
import { useState } from "preact/hooks";
import { oneOf } from "../i18n/language";
import { titleOf } from "../i18n/terms";
import { EditButton } from "../maker/EditButton";
import { useMayUpload } from "../maker/useMayUpload";
import type { ModuleSummary } from "../protocol";
import { BoxArt } from "../ui/BoxArt";
import { Choices } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { navigate } from "../ui/router";
import { lengthOf } from "./draft";

const ANY = 0;
const COUNTS = [2, 3, 4, 5, 6];

interface Props {
  modules: ModuleSummary[];
  onPick(module: ModuleSummary, players: number): void;
  onAdd(): void;
  onEdit(module: ModuleSummary): void;
}

export function Shelf({ modules, onPick, onAdd, onEdit }: Props) {
  const t = texts();
  const mayEdit = useMayUpload();
  const [players, setPlayers] = useState(ANY);
  const withRulesFirst = modules
    .filter(({ seats }) => players === ANY || seats.suits.includes(players))
    .sort((a, b) => b.levels.length - a.levels.length);
  return (
    <section class="stack">
      <div class="lobby-narrowing">
        <h2>{t.shelf}</h2>
        <Choices<number>
          label={t.howMany}
          options={[ANY, ...COUNTS].map((value) => ({ value, label: `${value || t.anyNumber}` }))}
          value={players}
          onChange={setPlayers}
        />
      </div>
      <ul class="lobby-shelf plain-list">
        {withRulesFirst.map((module) => (
          <li key={module.id}>
            <button type="button" class="paper" onClick={() => onPick(module, players)}>
              <BoxArt module={module} />
              <strong dir="auto">{titleOf(module)}</strong>
              <span class="soft">
                {t.players({ range: playersOf(module), count: Number(playersOf(module)) })}
              </span>
              <span class="soft">
                {module.ai.length > 0 ? (lengthOf(module.presets[0]) ?? t.withRules) : t.freeTable}
              </span>
            </button>
            {module.installed && mayEdit && (
              <EditButton module={module} onClick={() => onEdit(module)} />
            )}
          </li>
        ))}
        <li>
          <button type="button" class="lobby-add" onClick={() => navigate("editor/new")}>
            <Icon name="tools" />
            <strong>{t.build}</strong>
            <span class="soft">{t.buildHelp}</span>
          </button>
        </li>
        <li>
          <button type="button" class="lobby-add" onClick={onAdd}>
            <Icon name="plus" />
            <strong>{t.addGame}</strong>
            <span class="soft">{t.addGameHelp}</span>
          </button>
        </li>
      </ul>
    </section>
  );
}

function playersOf({ seats: { suits } }: ModuleSummary): string {
  const [least = 1, most = least] = [suits[0], suits.at(-1)];
  const isSpan = suits.length > 1 && suits.length === most - least + 1;
  return isSpan ? `${least}–${most}` : oneOf(suits.map(String));
}
