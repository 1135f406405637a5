import { useEffect, useRef } from "preact/hooks";
import type { Created } from "../protocol/table";
import { enter } from "../session/admission";
import { api, complain } from "../session/api";
import { useAction } from "../session/useRequest";
import { Button } from "../ui/Button";
import { texts } from "./texts";

async function importGame(file: File): Promise<void> {
  enter(await api<Created>("tables/import", { body: file }));
}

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

/** An exported game that is dropped on the page is opened. Any other file is taken for a module. */
export function useDroppedFiles(onModule: (file: File) => void): void {
  useEffect(() => {
    const ended = new AbortController();
    const accept = (event: DragEvent) => event.preventDefault();
    const take = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      // A dialog may have a file field of its own.
      if (!file || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      if (document.querySelector("dialog")) return;
      if (file.name.endsWith(".json")) importGame(file).catch(complain);
      else onModule(file);
    };
    addEventListener("dragover", accept, { signal: ended.signal });
    addEventListener("drop", take, { signal: ended.signal });
    return () => ended.abort();
  }, [onModule]);
}
