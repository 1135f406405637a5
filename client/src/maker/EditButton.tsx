import { texts } from "texts:editButton";

import { titleOf } from "../i18n/terms";
import type { ModuleSummary } from "../protocol";
import { IconButton } from "../ui/Button";
import "./editButton.css";

// Apart from the maker's texts, which the lobby loads only when they are needed.

/** Lies on the corner of an added game's cover. */
export function EditButton({ module, onClick }: { module: ModuleSummary; onClick(): void }) {
  return (
    <IconButton
      icon="edit"
      class="maker-edit"
      label={texts().edit({ game: titleOf(module) })}
      onClick={onClick}
    />
  );
}
