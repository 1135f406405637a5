import type { Picture } from "./pictures";

export const MAX_CARDS = 2000;
const POKER = { width: 63, height: 88 };
const BACK_NAMES = /^(card[ _-]?)?(back|dorso|reverso|trasera)$/i;

export interface Card {
  name?: string;
  text?: string;
  colour?: string;
  count: number;
  /** The file that a CSV names for it. */
  image?: string;
  picture?: Picture;
}

/** A deck that is being made. */
export interface Draft {
  name: string;
  cards: Card[];
  back?: Picture;
}

export function stemOf(fileName: string): string {
  return (fileName.split(/[\\/]/).at(-1) ?? "").replace(/\.\w{2,4}$/, "").normalize();
}

export function nameOf(fileName: string): string {
  return stemOf(fileName).replace(/[_-]+/g, " ").trim().slice(0, 80);
}

export function isBack(file: File): boolean {
  return BACK_NAMES.test(stemOf(file.name));
}

export function totalOf(cards: Card[]): number {
  return cards.reduce((sum, { count }) => sum + count, 0);
}

/** Poker size, or the first picture's proportions with a poker card's longer side. */
export function sizeOf({ cards }: Draft): { width: number; height: number } {
  const picture = cards.find((card) => card.picture)?.picture;
  if (!picture?.width || !picture.height) return POKER;
  const scale = POKER.height / Math.max(picture.width, picture.height);
  const side = (pixels: number) => Math.max(10, Math.round(pixels * scale));
  return { width: side(picture.width), height: side(picture.height) };
}

/** The body of `POST /api/maker/module`. */
export function formOf(draft: Draft): FormData {
  const form = new FormData();
  const attach = (stem: string, picture?: Picture) => {
    if (!picture) return undefined;
    const name = `${stem}.${/\/(\w+)/.exec(picture.blob.type)?.[1] ?? "png"}`;
    form.append("images", picture.blob, name);
    return name;
  };
  const cards = draft.cards
    .filter(({ count }) => count > 0)
    .map(({ picture, ...card }, index) => ({
      ...card,
      image: attach(`card-${index + 1}`, picture),
    }));
  const recipe = {
    name: draft.name.trim(),
    cards,
    back: attach("back", draft.back),
    ...sizeOf(draft),
  };
  form.append("recipe", JSON.stringify(recipe));
  return form;
}
