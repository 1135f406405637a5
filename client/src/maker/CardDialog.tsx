import { texts } from "texts:maker";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, TextField } from "../ui/fields";
import { FilePicker, IMAGES, WorkStatus } from "./controls";
import type { Card } from "./draft";
import { readPicture } from "./pictures";
import { Sample } from "./Sample";
import { useWork } from "./useWork";

interface Props {
  card: Card;
  size: { width: number; height: number };
  onChange(changes: Partial<Card>): void;
  onRemove(): void;
  onClose(): void;
}

/** Edits one card of a draft. Each change holds at once, so closing loses nothing. */
export function CardDialog({ card, size, onChange, onRemove, onClose }: Props) {
  const work = useWork();
  const words = texts().card;
  const picker = (field: "picture" | "backPicture") => (
    <FilePicker
      label={words[field]}
      accept={IMAGES}
      ownDrops
      onPick={([file]) => work.start(async () => onChange({ [field]: await readPicture(file) }))}
    />
  );
  const actions = (
    <>
      <Button icon="trash" onClick={onRemove}>
        {words.remove}
      </Button>
      <Button kind="primary" onClick={onClose}>
        {words.done}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={actions}>
      <div class="maker-sides">
        <Sample card={card} {...size} />
        {(card.back || card.backPicture) && (
          <Sample card={{ name: card.back, picture: card.backPicture }} {...size} />
        )}
      </div>
      <TextField
        label={words.name}
        value={card.name ?? ""}
        maxLength={200}
        onChange={(name) => onChange({ name })}
      />
      <Field label={words.text}>
        {({ id }) => (
          <textarea
            id={id}
            class="input"
            dir="auto"
            maxLength={20_000}
            value={card.text ?? ""}
            onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
          />
        )}
      </Field>
      <TextField
        label={words.back}
        value={card.back ?? ""}
        maxLength={200}
        onChange={(back) => onChange({ back })}
      />
      {Object.entries(card.properties ?? {}).map(([name, value]) => (
        <TextField
          key={name}
          label={name}
          value={value}
          maxLength={20_000}
          onChange={(typed) => onChange({ properties: { ...card.properties, [name]: typed } })}
        />
      ))}
      <div class="cluster">
        {picker("picture")}
        {picker("backPicture")}
      </div>
      <WorkStatus work={work} />
    </Dialog>
  );
}
