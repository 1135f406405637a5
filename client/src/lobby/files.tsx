import { texts } from "texts:lobby";
import { useRef } from "preact/hooks";
import { isSavedGame, useDrops } from "../maker/drops";
import { complain } from "../session/api";
import { importGame } from "../session/importGame";
import { useAction } from "../session/useRequest";
import { Button } from "../ui/Button";

export function ImportButton() {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, run } = useAction();
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would do nothing.
    input.value = "";
    if (file) run(() => importGame(file));
  };
  return (
    <div>
      <Button kind="quiet" icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
        {texts().import}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </div>
  );
}

/** An exported game that is dropped on the page is opened. Other files are the makings of a game. */
export function useDroppedFiles(onMakings: (files: File[]) => void): void {
  useDrops((files) => {
    const [file, ...others] = files;
    if (file && isSavedGame(file) && others.length === 0) importGame(file).catch(complain);
    else onMakings(files);
  });
}
