import { useMemo } from "preact/hooks";
import { imageUrl } from "../board";
import type { Module } from "../protocol/module";

const MOST_PICTURES = 150;

/** Fetches every face now, and holds it: a button is its picture, also when the Wi-Fi is gone. */
export function usePreloadedFaces(module: Module): void {
  useMemo(
    () =>
      module.faces
        .flatMap(({ image }) => image ?? [])
        .slice(0, MOST_PICTURES)
        .map((image) => Object.assign(new Image(), { src: imageUrl(module, image) })),
    [module],
  );
}
