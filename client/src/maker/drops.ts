import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const MOST_FILES = 5000;

export const isImage = (file: File) =>
  file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
export const isList = (file: File) => /\.(csv|tsv|txt|xlsx?|xlsm|ods)$/i.test(file.name);
export const isManifest = (file: File) => file.name === "module.json";
export const isSavedGame = (file: File) => /\.json$/i.test(file.name) && !isManifest(file);

/**
 * Takes the files that are dropped anywhere on the dialog around `inside`, or else on the page.
 * A field that is marked `data-own-drops` keeps its own.
 */
export function useDrops(
  onFiles: (files: File[]) => void,
  inside?: RefObject<Element | null>,
): void {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const ended = new AbortController();
    const take = (event: DragEvent) => {
      const { target, dataTransfer } = event;
      if (!(target instanceof Element) || !dataTransfer?.files.length) return;
      if (target.matches("[data-own-drops]")) return;
      event.preventDefault();
      if (target.closest("dialog") !== (inside ? inside.current?.closest("dialog") : null)) return;
      void filesIn(dataTransfer).then((files) => files.length > 0 && latest.current(files));
    };
    addEventListener("dragover", (event) => event.preventDefault(), { signal: ended.signal });
    addEventListener("drop", take, { signal: ended.signal });
    return () => ended.abort();
  }, [inside]);
}

/** A folder gives the files in it, less hidden ones and notes. */
async function filesIn({ files, items }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files];
  const found: File[] = [];
  for (const entry of entries) {
    if (found.length >= MOST_FILES) break;
    if (/^\.|\.txt$/.test(entry.name)) continue;
    if (entry.isDirectory) entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    else
      found.push(await new Promise((got, fail) => (entry as FileSystemFileEntry).file(got, fail)));
  }
  return found;
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((got, fail) =>
      reader.readEntries(got, fail),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
