import { extensionOf, type Picture } from "./pictures";

export const MAX_CARDS = 2000;
export const POKER = { width: 63, height: 88 };
const BACK_NAMES = /^(card[ _-]?)?(back|dorso|reverso|trasera)$/i;

/** A card as the server lists it. `image` and `back_image` name files. */
export interface Listed {
  id?: string;
  name?: string;
  text?: string;
  colour?: string;
  count?: number;
  image?: string;
  back?: string;
  back_image?: string;
  /** Its cells in the list's other columns, by their headings. */
  properties?: Record<string, string>;
}

/** A deck as the server takes it. */
export interface Recipe {
  name: string;
  cards: Listed[];
  back?: string;
  width?: number;
  height?: number;
}

export interface Card extends Listed {
  count: number;
  picture?: Picture;
  backPicture?: Picture;
  /** The list or the sheet that gave it, which may be read or cut again. */
  source?: "list" | HTMLImageElement;
  /** What the person has changed, which outlasts such a second reading. */
  changes?: Partial<Card>;
}

/** A deck that is being made. */
export interface DeckDraft {
  name: string;
  cards: Card[];
  back?: Picture;
  size?: typeof POKER;
}

export function nameOf(fileName: string): string {
  return stemOf(fileName).replace(/[_-]+/g, " ").trim().slice(0, 80);
}

export function totalOf(cards: Card[]): number {
  return cards.reduce((sum, { count }) => sum + count, 0);
}

export function changed(card: Card, changes: Partial<Card> | undefined): Card {
  return { ...card, ...changes, changes: { ...card.changes, ...changes } };
}

/** Gives each image to the cards that lack it and bear its name. Any other becomes a new card. */
export function withImages(draft: DeckDraft, images: [string, Picture][]): DeckDraft {
  let { back } = draft;
  const cards = draft.cards.map((card) => ({ ...card }));
  const fronts = byKey(cards, (card) => !card.picture && (card.image ?? card.name));
  const backs = byKey(cards, (card) => !card.backPicture && (card.back_image ?? card.back));
  const known = new Set(cards.map(({ image, picture }) => `${image} ${picture?.blob.size}`));
  for (const [image, picture] of images) {
    const key = keyOf(image);
    for (const card of fronts.get(key) ?? []) Object.assign(card, { image, picture });
    for (const card of backs.get(key) ?? []) card.backPicture = picture;
    const wasWanted = [fronts.delete(key), backs.delete(key)].includes(true);
    if (wasWanted || known.has(`${image} ${picture.blob.size}`)) continue;
    if (BACK_NAMES.test(stemOf(image))) back = picture;
    else cards.push({ name: nameOf(image), count: 1, image, picture });
  }
  return { ...draft, cards, back };
}

/** Puts a list in the place of the last one. Its cards take over the images that bear their names. */
export function withList(draft: DeckDraft, listed: Listed[], isSameFile: boolean): DeckDraft {
  const before = draft.cards.filter(({ source }) => source === "list");
  const isAligned = isSameFile && before.length === listed.length;
  const byImage = byKey(draft.cards, (card) => card.picture && card.image);
  const byName = byKey(draft.cards, (card) => card.name);
  const byBack = byKey(draft.cards, (card) => card.backPicture && (card.back_image ?? card.back));
  const taken = new Set<Card | undefined>();
  const find = (name = "") => {
    const [card] = byImage.get(keyOf(name)) ?? byName.get(keyOf(name)) ?? [];
    taken.add(card);
    return card;
  };
  const cards = listed.map((each, index) => {
    const old = find(each.image ?? each.name);
    const back = each.back_image ?? each.back ?? "";
    const backPicture = byBack.get(keyOf(back))?.[0]?.backPicture ?? find(back)?.picture;
    const kept = { id: old?.id, image: old?.image, picture: old?.picture, backPicture };
    const card: Card = { count: 1, ...kept, ...each, source: "list" };
    return changed(card, isAligned ? before[index]?.changes : undefined);
  });
  // An image whose card has gone from the list stays, as a card of its own.
  const others = draft.cards
    .filter((card) => !taken.has(card) && (card.source !== "list" || card.picture))
    .map((card) => (card.source === "list" ? { ...card, source: undefined } : card));
  return { ...draft, cards: [...cards, ...others] };
}

/** Puts a sheet's cells in the place of its last cut. */
export function withCells(
  draft: DeckDraft,
  source: HTMLImageElement,
  pictures: Picture[],
): DeckDraft {
  const others = draft.cards.filter((card) => card.source !== source);
  const cells = pictures.map((picture, cell) => ({
    name: String(others.length + cell + 1),
    count: 1,
    picture,
    source,
  }));
  return { ...draft, cards: [...others, ...cells] };
}

/** Poker size, or the usual picture's proportions with a poker card's longer side. */
export function sizeOf({ cards, size }: DeckDraft): typeof POKER {
  const shapes = cards.flatMap(({ picture }) => (picture?.width && picture.height ? picture : []));
  const usual = shapes.sort((a, b) => a.width / a.height - b.width / b.height)[
    (shapes.length - 1) >> 1
  ];
  if (size || !usual) return size ?? POKER;
  const scale = POKER.height / Math.max(usual.width, usual.height);
  const side = (pixels: number) => Math.max(10, Math.round(pixels * scale));
  return { width: side(usual.width), height: side(usual.height) };
}

/** The body of `POST /api/maker/module`. */
export function formOf(draft: DeckDraft): FormData {
  const form = new FormData();
  const names = new Map<Picture, string>();
  const attach = (stem: string, picture?: Picture) => {
    if (!picture) return undefined;
    if (!names.has(picture)) {
      const name = `${stem}.${extensionOf(picture.blob)}`;
      form.append("images", picture.blob, name);
      names.set(picture, name);
    }
    return names.get(picture);
  };
  form.append("recipe", JSON.stringify(recipeOf(draft, attach)));
  return form;
}

/** `attach` names the file in which a picture will be sent. */
export function recipeOf(
  draft: DeckDraft,
  attach: (stem: string, picture?: Picture) => string | undefined,
): Recipe {
  const backs = new Set(draft.cards.map(({ back }) => back));
  const cards = draft.cards
    .filter(({ count, name, id }) => count > 0 || id || (name && backs.has(name)))
    .map(({ id, name, text, colour, count, back, properties, picture, backPicture }, index) => ({
      ...{ id, name, text, colour, count, back, properties },
      image: attach(`card-${index + 1}`, picture),
      back_image: attach(`back-${index + 1}`, backPicture),
    }));
  return { name: draft.name.trim(), cards, back: attach("back", draft.back), ...sizeOf(draft) };
}

export function picturesIn({ back, cards }: Recipe): string[] {
  const names = [back, ...cards.flatMap(({ image, back_image }) => [image, back_image])];
  return [...new Set(names.flatMap((name) => name ?? []))];
}

export function draftOf(recipe: Recipe, pictures: Map<string | undefined, Picture>): DeckDraft {
  const cards = recipe.cards.map(({ image, back_image, ...card }) => ({
    count: 1,
    ...card,
    picture: pictures.get(image),
    backPicture: pictures.get(back_image),
  }));
  const { name, width = POKER.width, height = POKER.height } = recipe;
  return { name, cards, back: pictures.get(recipe.back), size: { width, height } };
}

function stemOf(fileName: string): string {
  return (fileName.split(/[\\/]/).at(-1) ?? "").replace(/\.\w{2,4}$/, "").normalize();
}

function keyOf(name: string): string {
  return stemOf(name)
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
}

function byKey(cards: Card[], nameFor: (card: Card) => string | false | undefined) {
  const groups = new Map<string, Card[]>();
  for (const card of cards) {
    const key = keyOf(nameFor(card) || "");
    if (key) groups.set(key, [...(groups.get(key) ?? []), card]);
  }
  return groups;
}
