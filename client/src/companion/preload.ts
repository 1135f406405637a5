import { useEffect } from "preact/hooks";
import { imageUrl } from "../board";
import type { Module } from "../protocol";

const MOST_PICTURES = 150;

/** Puts the faces in the browser's cache: a button is its picture, also when the Wi-Fi is gone. */
export function usePreloadedFaces(module: Module): void {
  useEffect(() => {
    for (const image of module.faces.flatMap(({ image }) => image ?? []).slice(0, MOST_PICTURES)) {
      // One that fails now is asked for again when it is shown.
      fetch(imageUrl(module, image), { priority: "low" })
        .then((response) => response.blob())
        .catch(() => null);
    }
  }, [module]);
}
