import { texts } from "texts:ui";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { useBack } from "./back";
import { Notices, useNoticeLayer } from "./toast";

interface Props {
  title: string;
  /** Called on Escape, Back, the close button or a tap outside. Without it, none of them closes. */
  onClose?: () => void;
  /** Buttons that stay in view while the body scrolls. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, actions, wide, class: extra = "", children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const layer = useNoticeLayer();
  useBack(onClose);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as the cancel event
    <dialog
      ref={element}
      class={`dialog paper ${wide ? "wide" : ""} ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker's cancel event bubbles up to here too.
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close a dialog on a second Escape, whatever the page says.
      onClose={() => element.current?.isConnected && element.current.showModal()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && <IconButton icon="close" label={texts().close} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <Notices layer={layer} />
    </dialog>
  );
}

interface Question {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm(): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, action, onConfirm, onClose, children }: Question) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={onClose}>{texts().cancel}</Button>
      <Button kind="danger" onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
