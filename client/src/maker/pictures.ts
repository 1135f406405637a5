import { texts } from "texts:maker";
import { ApiError, UNREACHABLE } from "../session/api";
import { problem } from "./problems";

/** An image that is ready to send. */
export interface Picture {
  blob: Blob;
  width: number;
  height: number;
}

/** Enough for a card at 300 dots an inch. A phone's photograph would only slow the table. */
const LONGEST_SIDE = 1050;

export async function readPicture(file: File, longest = LONGEST_SIDE): Promise<Picture> {
  const image = await decode(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  const isFine = file.type === "image/svg+xml" || Math.max(width, height) <= longest;
  return isFine ? { blob: file, width, height } : crop(image, 0, 0, width, height, longest);
}

export async function fetchImage(address: string, name: string): Promise<File> {
  const response = await fetch(address).catch(() => null);
  const blob = response?.ok && (await response.blob().catch(() => null));
  if (!blob) throw new ApiError(UNREACHABLE);
  return new File([blob], name, { type: blob.type.split(";")[0] });
}

export const extensionOf = ({ type }: Blob) => /\/(\w+)/.exec(type)?.[1] ?? "png";

/** Cuts a sheet into its cells, row by row. */
export function cut(sheet: HTMLImageElement, rows: number, columns: number): Promise<Picture[]> {
  const [width, height] = [sheet.naturalWidth / columns, sheet.naturalHeight / rows];
  return Promise.all(
    Array.from({ length: rows * columns }, (_, cell) =>
      crop(sheet, (cell % columns) * width, Math.floor(cell / columns) * height, width, height),
    ),
  );
}

export async function decode(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw problem(texts().notAnImage({ file: file.name }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function crop(
  image: HTMLImageElement,
  x: number,
  y: number,
  across: number,
  down: number,
  longest = LONGEST_SIDE,
) {
  const scale = Math.min(1, longest / Math.max(across, down));
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, x, y, across, down, 0, 0, width, height);
  return new Promise<Picture>((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve({ blob, width, height }) : reject(problem(texts().noMemory))),
      "image/webp",
      0.92,
    ),
  );
}
