import { texts as companionTexts } from "texts:companion";
import { texts } from "texts:ledger";
import { useState } from "preact/hooks";
import { useTable } from "../../playback/table";
import type { EntryForm } from "../../protocol";
import { inWords } from "../../session/api";
import { useAction } from "../../session/useRequest";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form, FormDialog } from "../../ui/Form";
import { TextField } from "../../ui/fields";
import { SeatBadge } from "../../ui/SeatBadge";
import { Outgoing } from "../Outgoing";
import { sendOrKeep, useTap } from "../taps";
import { type Book, type Entry, entryOf, isScorecard } from "./book";
import { Fields } from "./Fields";
import { useKeptDeals } from "./kept";
import { problemOf, titleOf, wordsOf } from "./words";

const LONGEST_ENTRY = 4000;

/** The pad of any ledger: who deals, and a button for each of its forms. */
export function EntryPad() {
  const table = useTable<Book>();
  const { module, view } = table;
  const kept = useKeptDeals();
  // A deal is numbered when its form opens, so that one which two phones enter counts once.
  const [open, setOpen] = useState<{ form: EntryForm; deal?: number } | null>(null);
  const [drafts, setDrafts] = useState<Record<string, Entry>>({});
  const deal = isScorecard(view.game) ? view.game.deals.length + kept + 1 : undefined;
  return (
    <section class="real-pad" aria-label={companionTexts().pad} data-seq={view.seq}>
      <Outgoing />
      <NextDeal />
      <div class="real-buttons real-many">
        {module.ledger_forms.map((form) => (
          <Button
            key={form.name}
            kind="primary"
            data-form={form.name}
            onClick={() => setOpen({ form, deal })}
          >
            {titleOf(form.name, table)}
          </Button>
        ))}
      </div>
      {module.ledger_forms.length === 0 && <WrittenEntry />}
      {open && (
        <EntryDialog
          {...open}
          draft={drafts[open.form.name] ?? {}}
          onChange={(draft) => setDrafts({ ...drafts, [open.form.name]: draft })}
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  );
}

function NextDeal() {
  const { session, view, say, nameOf } = useTable<Book>();
  const [asking, ask] = useState(false);
  const tap = useTap();
  const t = texts();
  const { dealer = null, reminder } = view.game?.sheet ?? {};
  if (dealer === null) return null;
  if (!session.online.value && session.pending.value.length > 0) {
    return <p class="soft real-centred">{t.cannotTell}</p>;
  }
  const name = (seat: number) => () => {
    tap({ type: "record", entry: { type: "dealer", seat } });
    ask(false);
  };
  return (
    <div class="real-prompt real-dealer">
      <p role="status">
        {say({ key: "ledger.dealer", values: { seat: dealer } })}
        {reminder && <small> {say(reminder)}</small>}
      </p>
      {isScorecard(view.game) && (
        <IconButton icon="edit" label={t.changeDealer} onClick={() => ask(true)} />
      )}
      {asking && (
        <Dialog title={t.whoDeals} onClose={() => ask(false)}>
          <div class="real-buttons">
            {view.room.seats.map((_, seat) => (
              <Button key={seat} aria-pressed={seat === dealer} onClick={name(seat)}>
                <SeatBadge seat={seat} name={nameOf(seat)} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface DialogProps {
  form: EntryForm;
  deal?: number;
  draft: Entry;
  onChange(draft: Entry): void;
  onClose(): void;
}

/** The draft belongs to the pad, so that closing the dialog loses nothing. */
function EntryDialog({ form, deal, draft, onChange, onClose }: DialogProps) {
  const table = useTable();
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction();
  const enter = async () => {
    const fault = problemOf(form.fields, draft, table);
    if (fault) return setProblem(fault);
    const entry = { ...entryOf(form.name, form.fields, draft, table), ...(deal && { deal }) };
    const refusal = await sendOrKeep(table.session, { type: "record", entry });
    if (refusal && refusal.reason?.key !== "ledger.entered")
      return setProblem(inWords(refusal, table));
    if (!refusal) onChange({});
    onClose();
  };
  const change = (draft: Entry) => {
    setProblem("");
    onChange(draft);
  };
  return (
    <FormDialog
      title={deal ? wordsOf(table).numbered({ number: deal }) : titleOf(form.name, table)}
      action={texts().enter}
      {...{ problem, busy, onClose }}
      onSubmit={() => run(enter)}
    >
      <Fields fields={form.fields} value={draft} onChange={change} />
    </FormDialog>
  );
}

/** For a ledger that was written for programs alone. */
function WrittenEntry() {
  const { session } = useTable();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction();
  const t = texts();
  const enter = async () => {
    const entry = objectIn(text);
    setProblem(entry ? "" : t.notAnObject);
    if (entry && !(await sendOrKeep(session, { type: "record", entry: { ...entry } }))) setText("");
  };
  return (
    <Form onSubmit={() => run(enter)}>
      <TextField
        label={t.written}
        help={problem || t.writtenHelp}
        maxLength={LONGEST_ENTRY}
        value={text}
        onChange={setText}
      />
      <Button kind="primary" type="submit" disabled={busy}>
        {t.enter}
      </Button>
    </Form>
  );
}

function objectIn(text: string): object | null {
  try {
    return text.trim().startsWith("{") ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}
