import { titleOf } from "../i18n/terms";
import { EditButton } from "../maker/EditButton";
import { useMayUpload } from "../maker/useMayUpload";
import type { ModuleSummary } from "../protocol/module";
import { Cover } from "../ui/Cover";
import { Icon } from "../ui/Icon";
import { texts } from "./texts";

interface Props {
  modules: ModuleSummary[];
  onPick(module: ModuleSummary): void;
  onAdd(): void;
  onEdit(module: ModuleSummary): void;
}

export function Shelf({ modules, onPick, onAdd, onEdit }: Props) {
  const t = texts();
  const mayEdit = useMayUpload(modules.some(({ installed }) => installed));
  const withRulesFirst = modules.toSorted((a, b) => b.levels.length - a.levels.length);
  return (
    <section class="stack">
      <h2>{t.shelf}</h2>
      <ul class="lobby-shelf plain-list">
        {withRulesFirst.map((module) => (
          <li key={module.id}>
            <button type="button" class="paper" onClick={() => onPick(module)}>
              <Cover module={module} />
              <strong dir="auto">{titleOf(module)}</strong>
              <span class="soft">{t.players(seatRange(module))}</span>
              <span class="soft">{module.ai.length > 0 ? t.withRules : t.freeTable}</span>
            </button>
            {module.installed && mayEdit && (
              <EditButton module={module} onClick={() => onEdit(module)} />
            )}
          </li>
        ))}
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

function seatRange({ seats: { minimum, maximum } }: ModuleSummary): string {
  return minimum === maximum ? String(minimum) : `${minimum}–${maximum}`;
}
