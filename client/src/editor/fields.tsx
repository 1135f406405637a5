/** The small controls that the editor's panels share. */

import { texts } from "texts:editor";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { localise } from "../i18n/language";
import { Count, FilePicker, IMAGES, WorkStatus } from "../maker/controls";
import { type Picture, readPicture } from "../maker/pictures";
import { useWork } from "../maker/useWork";
import type { DesignZone, Text } from "../protocol";
import { Button, IconButton } from "../ui/Button";
import { Field, Select, TextField } from "../ui/fields";
import { keepPicture, nameFor } from "./pictures";

/** Heads the panel of one part. */
export function PanelHead(props: { title: string; onDone(): void; onRemove?(): void }) {
  const { title, onDone, onRemove } = props;
  return (
    <div class="editor-head">
      <h2 dir="auto">{title}</h2>
      {onRemove && (
        <IconButton icon="trash" label={texts().removeOne({ name: title })} onClick={onRemove} />
      )}
      <Button icon="check" onClick={onDone}>
        {texts().done}
      </Button>
    </div>
  );
}

/** One entry of a list in a panel: a step, a test or something that starts in a zone. */
export function Item(props: {
  title: string;
  onRemove(): void;
  onRaise?: (() => void) | false;
  /** Its second field needs more room than its first. */
  uneven?: boolean;
  children?: ComponentChildren;
}) {
  const { title, onRemove, onRaise, uneven, children } = props;
  return (
    <fieldset class="editor-item" aria-label={title}>
      <div class="editor-head">
        <strong dir="auto">{title}</strong>
        {onRaise && <IconButton icon="up" label={texts().raise} onClick={onRaise} />}
        <IconButton icon="close" label={texts().removeOne({ name: title })} onClick={onRemove} />
      </div>
      <div class={uneven ? "editor-fields uneven" : "editor-fields"}>{children}</div>
    </fieldset>
  );
}

export function NameField(props: { label?: string; value: Text; onChange(name: string): void }) {
  return (
    <TextField
      label={props.label ?? texts().name}
      value={localise(props.value)}
      maxLength={80}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onChange={props.onChange}
    />
  );
}

export function NumberField(props: Parameters<typeof Count>[0] & { label: string; help?: string }) {
  const { label, help, ...count } = props;
  return (
    <Field label={label} help={help}>
      {({ id }) => <Count id={id} {...count} />}
    </Field>
  );
}

/** Chooses one of some zones. With `none`, which says what that means, it may choose none. */
export function ZoneField(props: {
  label: string;
  zones: DesignZone[];
  none?: string;
  value: string | undefined;
  onChange(id: string | undefined): void;
}) {
  const { label, zones, none, value = "", onChange } = props;
  const options = zones.map(({ id, name }) => ({ value: id, label: localise(name) || id }));
  if (none || !zones.some(({ id }) => id === value))
    options.unshift({ value: "", label: none ?? "" });
  return <Select {...{ label, options, value }} onChange={(id) => onChange(id || undefined)} />;
}

export function PictureField(props: {
  draft: string;
  value: string | null | undefined;
  /** A larger picture is scaled down to this many pixels. */
  longest?: number;
  onChange(name: string | undefined, picture?: Picture): void;
}) {
  const { draft, value, longest } = props;
  const work = useWork();
  const latest = useRef(props);
  latest.current = props;
  const pick = ([file]: [File, ...File[]]) =>
    work.start(async () => {
      const picture = await readPicture(file, longest);
      const name = nameFor(picture.blob);
      await keepPicture(draft, name, picture.blob);
      latest.current.onChange(name, picture);
    });
  const t = texts();
  return (
    <div class="cluster editor-wide">
      <FilePicker label={value ? t.otherPicture : t.picture} accept={IMAGES} onPick={pick} />
      {value && <Button onClick={() => props.onChange(undefined)}>{t.noPicture}</Button>}
      <WorkStatus work={work} />
    </div>
  );
}

/** A labelled row of buttons, each of which opens or adds something. */
export function Chips(props: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="cluster editor-chips">{props.children}</div>
    </fieldset>
  );
}
