import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface FormProps {
  onSubmit(): void;
  id?: string;
  class?: string;
  children: ComponentChildren;
}

/** A form that the browser checks, and that Enter sends, without leaving the page. */
export function Form({ onSubmit, class: name = "stack", ...rest }: FormProps) {
  const submit = (event: Event) => {
    // A dialog that opens from inside this form may have a form of its own.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onSubmit();
  };
  return <form class={name} onSubmit={submit} {...rest} />;
}

interface Props extends FormProps {
  title: string;
  /** The words on the button that sends it. */
  action: string;
  busy?: boolean;
  problem?: string;
  onClose(): void;
}

export function FormDialog({ title, action, busy, problem, onClose, ...form }: Props) {
  const id = useId();
  const actions = (
    <>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" type="submit" form={id} disabled={busy}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <Form id={id} {...form} />
    </Dialog>
  );
}
