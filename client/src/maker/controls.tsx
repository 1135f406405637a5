import { texts } from "texts:maker";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import type { Work } from "./useWork";
import "./maker.css";

export const IMAGES = "image/png,image/jpeg,image/gif,image/webp,image/svg+xml";
export const SHEETS = ".csv,.tsv,.txt,.xlsx,.xls,.ods,text/csv";

interface PickerProps {
  label: string;
  icon?: IconName;
  accept?: string;
  /** One file, several, or all those in a folder. */
  takes?: "one" | "many" | "folder";
  disabled?: boolean;
  /** A file that is dropped on it is its own, and not the dialog's. */
  ownDrops?: boolean;
  onPick(files: [File, ...File[]]): void;
}

/** A button that chooses files, and on which they can be dropped. */
export function FilePicker({
  label,
  icon = "upload",
  accept,
  takes = "one",
  disabled,
  ownDrops,
  onPick,
}: PickerProps) {
  return (
    <label class="button maker-picker">
      <Icon name={icon} />
      {label}
      <input
        type="file"
        accept={accept}
        multiple={takes !== "one"}
        disabled={disabled}
        data-own-drops={ownDrops}
        ref={(input) => void input?.toggleAttribute("webkitdirectory", takes === "folder")}
        onChange={({ currentTarget }) => {
          const [first, ...others] = currentTarget.files ?? [];
          currentTarget.value = ""; // Or a mended file of the same name would go unnoticed.
          if (first) onPick([first, ...others]);
        }}
      />
    </label>
  );
}

interface CountProps {
  id?: string;
  label?: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number within bounds. It may stand empty while it is being typed. */
export function Count({ id, label, value, min = 0, max, onChange }: CountProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      id={id}
      class="input maker-count"
      type="number"
      inputMode={min < 0 ? undefined : "numeric"}
      aria-label={label}
      min={min}
      max={max}
      value={typed ?? value}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(Math.min(max, Math.max(min, Math.trunc(Number(currentTarget.value)))));
      }}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(null)}
    />
  );
}

/** Asks before something that was entered is thrown away. */
export function Discard(props: { onConfirm(): void; onClose(): void }) {
  const { title, action, help } = texts().discard;
  return (
    <Confirm title={title} action={action} {...props}>
      <p>{help}</p>
    </Confirm>
  );
}

/** How a task is going, or why it failed. It scrolls into view, since dialogs can be long. */
export function WorkStatus({ work }: { work: Pick<Work, "progress" | "problem"> }) {
  const { progress, problem } = work;
  const element = useRef<HTMLDivElement>(null);
  const shown = problem || progress?.stage;
  useLayoutEffect(() => {
    if (shown) element.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  if (!shown) return null;
  return (
    <div ref={element} class="maker-status">
      {progress ? (
        <>
          <p>{texts()[progress.stage]}</p>
          <progress
            aria-label={texts()[progress.stage]}
            value={progress.share || undefined}
            key={!progress.share}
          />
        </>
      ) : (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
