import { texts } from "texts:maker";
import { useEffect, useRef, useState } from "preact/hooks";
import { complain } from "../session/api";
import { IMAGES } from "./controls";
import {
  type DeckDraft,
  type Listed,
  MAX_CARDS,
  nameOf,
  withCells,
  withImages,
  withList,
} from "./draft";
import { isImage } from "./drops";
import { cut, decode, type Picture, readPicture } from "./pictures";
import { problem } from "./problems";
import { useList } from "./useList";

const RECUT_MS = 250;

/** A deck in the making, and the ways to add to it. None of them takes away what another gave. */
export function useDraft(first: DeckDraft) {
  const [draft, setDraft] = useState(first);
  const [sheet, setSheet] = useState<HTMLImageElement>();
  const [grid, setGrid] = useState({ rows: 3, columns: 3 });
  const named = (old: DeckDraft, file: string) => ({ ...old, name: old.name || nameOf(file) });

  const lastList = useRef<File | null>(null);
  const list = useList<{ cards: Listed[] }>("maker/cards", ({ cards }, file) => {
    const isSameFile = lastList.current === file;
    lastList.current = file;
    setDraft((old) => withList(named(old, file.name), cards, isSameFile));
  });

  useEffect(() => {
    if (!sheet) return;
    let current = true;
    const show = (cells: Picture[]) => current && setDraft((old) => withCells(old, sheet, cells));
    const recut = () => cut(sheet, grid.rows, grid.columns).then(show, complain);
    const timer = setTimeout(recut, RECUT_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [sheet, grid]);

  const addSheet = async (file: File) => {
    setSheet(await decode(file));
    setDraft((old) => named(old, file.name));
  };
  const addImages = async (files: File[]) => {
    const { images, unread } = await readImages(files);
    const [folder = ""] = files[0]?.webkitRelativePath.split("/") ?? [];
    setDraft((old) => withImages(named(old, folder), images));
    if (unread.length > 0)
      throw problem(
        unread
          .slice(0, 10)
          .map((file) => texts().notAnImage({ file }))
          .join("\n"),
      );
  };
  return { draft, setDraft, list, grid, setGrid, addSheet, addImages };
}

export type Drafting = ReturnType<typeof useDraft>;

/** Reads the images among the files in the order of their names. */
async function readImages(files: File[]) {
  const found = files
    .filter((file) => isImage(file) && !file.name.startsWith("."))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  if (found.length === 0) throw problem(texts().noImages);
  if (found.length > MAX_CARDS) throw problem(texts().tooManyImages({ limit: MAX_CARDS }));
  const images: [string, Picture][] = [];
  const unread: string[] = [];
  // One at a time, since a decoded photograph takes tens of megabytes.
  for (const file of found) {
    const picture =
      IMAGES.split(",").includes(file.type) && (await readPicture(file).catch(() => null));
    if (picture) images.push([file.name, picture]);
    else unread.push(file.name);
  }
  return { images, unread };
}
