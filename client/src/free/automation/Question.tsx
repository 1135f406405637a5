import { texts } from "texts:automation";
import { useState } from "preact/hooks";
import { localise } from "../../i18n/language";
import type { Command, Text } from "../../protocol";
import type { Asked } from "../../session/session";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/Form";
import { TextField } from "../../ui/fields";
import type { TableStore } from "../store";
import "./automation.css";

const MOST_CHARACTERS = 500;

interface Wanted {
  prompt: Text;
  kind: "text" | "number" | "choice";
  options?: string[];
  value?: string | number;
  minimum?: number | null;
  maximum?: number | null;
}

/** A command needs a value. Nothing has changed: it is sent again with all the answers so far. */
export function Question(props: { store: TableStore; asked: Asked; onClose(): void }) {
  const { store, asked, onClose } = props;
  const { prompt, kind, options = [], value, minimum, maximum } = asked.values as unknown as Wanted;
  const [text, setText] = useState(String(value ?? ""));
  const words = texts();
  const title = localise(prompt) || words.question;

  function answer(given: string) {
    const sent = asked.command;
    const [command, answers] = sent.type === "answer" ? [sent.command, sent.answers] : [sent, []];
    onClose();
    void store.session.send({ type: "answer", command, answers: [...answers, given] } as Command);
  }

  if (kind === "choice") {
    return (
      <Dialog title={title} onClose={onClose}>
        <div class="module-options">
          {options.map((option) => (
            <Button icon={option === text ? "check" : undefined} onClick={() => answer(option)}>
              <bdi>{option || words.blank}</bdi>
            </Button>
          ))}
        </div>
      </Dialog>
    );
  }
  const limits = { min: minimum ?? undefined, max: maximum ?? undefined };
  return (
    <FormDialog title={title} action={words.ok} onSubmit={() => answer(text)} onClose={onClose}>
      <TextField
        label={words.answer}
        autofocus
        onFocus={(event) => event.currentTarget.select()}
        {...(kind === "number" ? { type: "number", required: true, ...limits } : {})}
        maxLength={MOST_CHARACTERS}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
