import { texts } from "texts:free";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import type { TableStore } from "../store";

const MOST_CHARACTERS = 500;
const QUICK_COUNTS = 15;

interface Question<Answer> {
  store: TableStore;
  title: string;
  first: Answer;
  onAnswer(answer: Answer): void;
}

export function AskText({ store, title, first, onAnswer }: Question<string>) {
  const [text, setText] = useState(first);
  return (
    <Form store={store} title={title} onSubmit={() => onAnswer(text)}>
      <TextField
        label={texts().text}
        autofocus
        maxLength={MOST_CHARACTERS}
        value={text}
        onChange={setText}
      />
    </Form>
  );
}

export function AskNumber(props: Question<number> & { range: [number, number] }) {
  const { store, title, first, onAnswer } = props;
  const [min, max] = props.range;
  const [text, setText] = useState(String(first));
  const quick = Array.from(
    { length: min === 1 ? Math.min(max, QUICK_COUNTS) : 0 },
    (_, i) => i + 1,
  );
  function answer(count: number) {
    store.close();
    onAnswer(count);
  }
  return (
    <Form store={store} title={title} onSubmit={() => onAnswer(Number(text))}>
      <div class="free-counts">
        {quick.map((count) => (
          <Button key={count} onClick={() => answer(count)}>
            {count}
          </Button>
        ))}
      </div>
      <TextField
        label={texts().number}
        type="number"
        // On a phone the keyboard would cover the buttons.
        autofocus={quick.length === 0 || matchMedia("(pointer: fine)").matches}
        onFocus={(event) => event.currentTarget.select()}
        required
        {...{ min, max }}
        value={text}
        onChange={setText}
      />
    </Form>
  );
}

function Form(props: {
  store: TableStore;
  title: string;
  onSubmit(): void;
  children: ComponentChildren;
}) {
  const { store, title, children } = props;
  const id = useId();
  function onSubmit(event: Event) {
    event.preventDefault();
    store.close();
    props.onSubmit();
  }
  const submit = (
    <Button kind="primary" type="submit" form={id}>
      {texts().ok}
    </Button>
  );
  return (
    <Dialog title={title} onClose={store.close} actions={submit}>
      <form id={id} class="stack" onSubmit={onSubmit}>
        {children}
      </form>
    </Dialog>
  );
}
