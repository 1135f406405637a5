import { texts } from "texts:editor";
import { texts as maker } from "texts:maker";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { localise } from "../i18n/language";
import { WorkStatus } from "../maker/controls";
import { type DeckDraft, draftOf, picturesIn, recipeOf } from "../maker/draft";
import { isImage, isList, useDrops } from "../maker/drops";
import { Preview } from "../maker/Preview";
import { type Picture, readPicture } from "../maker/pictures";
import { MAKERS } from "../maker/sources";
import { useDraft } from "../maker/useDraft";
import { useWork } from "../maker/useWork";
import { useRequest } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { isHeap, withZone } from "./design";
import type { Draft } from "./drafts";
import { findPicture, keepPicture, nameFor } from "./pictures";

interface Props {
  draft: Draft;
  zone: string;
  /** Its place in the zone's contents. */
  at: number;
  onClose(): void;
}

type Names = WeakMap<Picture, string>;

/** The maker's ways to list cards, for a deck in a zone. Each change holds at once. */
export function OwnDeckDialog(props: Props) {
  const names = useMemo<Names>(() => new WeakMap(), []);
  const { value: first } = useRequest(() => load(props, names), []);
  return first ? <Cards {...props} first={first} names={names} /> : null;
}

async function load({ draft, zone: id, at }: Props, names: Names): Promise<DeckDraft> {
  const zone = draft.design.zones.find((each) => each.id === id);
  const stock = zone?.contents?.[at];
  if (stock?.kind !== "cards") return { name: localise(zone?.name), cards: [] };
  const pictures = new Map<string | undefined, Picture>();
  for (const name of picturesIn(stock.recipe)) {
    const blob = await findPicture(draft.id, name);
    if (!blob) continue;
    const picture = await readPicture(new File([blob], name, { type: blob.type }));
    pictures.set(name, picture);
    names.set(picture, name);
  }
  return draftOf(stock.recipe, pictures);
}

function store({ draft, zone: id, at }: Props, deck: DeckDraft, names: Names): void {
  const attach = (_: string, picture?: Picture) => {
    if (picture && !names.has(picture)) {
      const name = nameFor(picture.blob);
      names.set(picture, name);
      void keepPicture(draft.id, name, picture.blob);
    }
    return picture && names.get(picture);
  };
  const zone = draft.design.zones.find((each) => each.id === id);
  if (!zone) return;
  const recipe = recipeOf({ ...deck, name: deck.name.trim() || texts().names.cards }, attach);
  const others = zone.contents ?? [];
  const old = others[at]?.kind === "cards" ? 1 : 0;
  const added = recipe.cards.length > 0 ? [{ kind: "cards", recipe } as const] : [];
  const { width = 0, height = 0 } = recipe;
  const fits = isHeap(zone) && at === 0 && Math.min(width, height) >= 20;
  const size = fits && { width: Math.ceil(width), height: Math.ceil(height) };
  const contents = others.toSpliced(at, old, ...added);
  draft.change(withZone(draft.design, id, { contents, ...size }), names);
}

function Cards({ first, names, ...props }: Props & { first: DeckDraft; names: Names }) {
  const [source, setSource] = useState<keyof typeof MAKERS>("list");
  const drafting = useDraft(first);
  const work = useWork();
  const anchor = useRef<HTMLDivElement>(null);
  const { draft: deck } = drafting;
  useEffect(() => {
    if (deck !== first) store(props, deck, names);
  }, [deck]);
  useDrops((files) => {
    const [list, images] = [files.find(isList), files.filter(isImage)];
    const [image] = images;
    if (list) drafting.list.open(list);
    if (source === "sheet" && image && !list) return work.start(() => drafting.addSheet(image));
    if (list) setSource("list");
    if (image) work.start(() => drafting.addImages(images));
  }, anchor);

  const Source = MAKERS[source];
  const done = (
    <Button kind="primary" disabled={work.busy || drafting.list.busy} onClick={props.onClose}>
      {texts().done}
    </Button>
  );
  return (
    <Dialog title={texts().additions.cards} onClose={props.onClose} actions={done} wide>
      <div ref={anchor}>
        <Choices
          label={maker().edit.from}
          options={(["list", "images", "sheet"] as const).map((value) => ({
            value,
            label: maker().sources[value],
          }))}
          help={maker().help[source]}
          value={source}
          onChange={setSource}
        />
      </div>
      <Source {...drafting} work={work} />
      <WorkStatus work={work} />
      <Preview {...drafting} work={work} nameLabel={texts().stock.deckName} />
    </Dialog>
  );
}
