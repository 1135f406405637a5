import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./Button";
import { useBack } from "./back";
import { Icon, type IconName } from "./Icon";

export interface MenuEntry {
  label: string;
  onSelect(): void;
  icon?: IconName;
  /** The key that does the same, shown beside the label. */
  shortcut?: string;
  /** Keys that are shown likewise, and that somebody else listens for. */
  keys?: string;
  /** The address of a picture, in place of an icon. */
  image?: string;
  hint?: string;
  disabled?: boolean;
  danger?: boolean;
  /** Draws a line above it. */
  divided?: boolean;
}

/** An entry that does not apply can be written `condition && {…}`. */
export type MenuEntries = (MenuEntry | false | null | undefined)[];

interface Props {
  label: string;
  /** The label is shown above the entries. */
  titled?: boolean;
  entries: MenuEntries;
  /** The point of the window beside which it opens. */
  at: { x: number; y: number };
  onClose(): void;
}

const MARGIN = 8;

/** A pop-up menu, open for as long as it is mounted. */
export function Menu({ label, titled, entries, at: { x, y }, onClose }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  // The end of the long press that opened the menu must not choose from it, or close it.
  const pressedSinceOpening = useRef(false);
  useBack(onClose);

  useLayoutEffect(() => {
    const menu = element.current;
    if (!menu) return;
    menu.showModal();
    const within = (wanted: number, room: number) =>
      `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
    menu.style.left = within(x, innerWidth - menu.offsetWidth);
    menu.style.top = within(y, innerHeight - menu.offsetHeight);
    return () => menu.close();
  }, [x, y, entries.length]);

  const choose = (event: MouseEvent, entry?: MenuEntry) => {
    if (event.detail > 0 && !pressedSinceOpening.current) return;
    onClose();
    entry?.onSelect();
  };

  return (
    <dialog
      ref={element}
      class="menu paper"
      aria-label={label}
      onCancel={onClose}
      onKeyDown={moveFocus}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={() => {
        pressedSinceOpening.current = true;
      }}
      onClick={(event) => event.target === element.current && choose(event)}
    >
      {titled && (
        <p dir="auto" aria-hidden="true">
          {label}
        </p>
      )}
      <div role="menu" aria-label={label}>
        {entries.map((entry) => entry && <Item entry={entry} choose={choose} />)}
      </div>
    </dialog>
  );
}

function Item(props: { entry: MenuEntry; choose(event: MouseEvent, entry: MenuEntry): void }) {
  const {
    label,
    icon,
    image,
    hint,
    keys,
    shortcut = keys,
    disabled,
    danger,
    divided,
  } = props.entry;
  return (
    <button
      type="button"
      role="menuitem"
      class={`${danger ? "danger" : ""} ${divided ? "divided" : ""}`}
      title={hint || undefined}
      aria-disabled={disabled}
      onClick={(event) => disabled || props.choose(event, props.entry)}
    >
      {icon && <Icon name={icon} />}
      {image && <img src={image} alt="" />}
      {label}
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  event.stopPropagation();
  const items = [...event.currentTarget.querySelectorAll("button")];
  const now = items.indexOf(document.activeElement as HTMLButtonElement);
  const next = { ArrowDown: (now + 1) % items.length, ArrowUp: now - 1, Home: 0, End: -1 }[
    event.key
  ];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

export function MenuButton(props: { label: string; icon?: IconName; entries: MenuEntries }) {
  const { label, icon = "more", entries } = props;
  const [at, setAt] = useState<Props["at"] | null>(null);
  return (
    <>
      <IconButton
        icon={icon}
        label={label}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => {
          const { left, bottom } = currentTarget.getBoundingClientRect();
          setAt({ x: left, y: bottom });
        }}
      />
      {at && <Menu label={label} entries={entries} at={at} onClose={() => setAt(null)} />}
    </>
  );
}
