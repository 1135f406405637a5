import { texts as refusals } from "texts:importGame";
import { texts } from "texts:lobby";
import { useRef } from "preact/hooks";
import { isSavedGame, useDrops } from "../maker/drops";
import type { Created } from "../protocol";
import { enter } from "../session/admission";
import { ApiError, api, complain, failureOf } from "../session/api";
import { useAction } from "../session/useRequest";
import { Button } from "../ui/Button";

export async function importGame(file: File): Promise<void> {
  try {
    enter(await api<Created>("tables/import", { body: file }));
  } catch (error) {
    const { code, message } = failureOf(error);
    if (code !== "bad-input") throw error;
    throw new ApiError({ code, message: `${refusals().unfit({ file: file.name })} (${message}).` });
  }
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

/** An exported game that is dropped on the page is opened. Other files are the makings of a game. */
export function useDroppedFiles(onMakings: (files: File[]) => void): void {
  useDrops((files) => {
    const [file, ...others] = files;
    if (file && isSavedGame(file) && others.length === 0) importGame(file).catch(complain);
    else onMakings(files);
  });
}
