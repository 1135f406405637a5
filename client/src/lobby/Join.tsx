import { useRef, useState } from "preact/hooks";
import type { ModuleSummary } from "../protocol/module";
import type { Created, Summary } from "../protocol/table";
import { enter } from "../session/admission";
import { api, explain, failureOf } from "../session/api";
import { useAction, useRequest } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { navigate } from "../ui/router";
import { TableCard } from "./TableCard";
import { texts } from "./texts";

export async function importGame(file: File): Promise<void> {
  enter(await api<Created>("tables/import", { body: file }));
}

export function Join() {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const t = texts();
  const { busy, run } = useAction((error) =>
    setProblem(failureOf(error).code === "not-found" ? t.noSuchCode : explain(error)),
  );
  const find = async () => {
    setProblem("");
    const { id } = await api<{ id: string }>(`codes/${code.replace(/[^a-z\d]/gi, "") || "-"}`);
    navigate(`t/${id}`);
  };
  return (
    <section class="stack">
      <h2>{t.join}</h2>
      <Form class="field-with-button lobby-code" onSubmit={() => run(find)}>
        <TextField
          label={t.code}
          hideLabel
          placeholder={t.code}
          value={code}
          onChange={setCode}
          maxLength={20}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
        />
        <Button type="submit" disabled={busy}>
          {t.go}
        </Button>
      </Form>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <ImportButton />
    </section>
  );
}

function ImportButton() {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, run } = useAction();
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would do nothing.
    input.value = "";
    if (file) run(() => importGame(file));
  };
  return (
    <div>
      <Button kind="quiet" icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
        {texts().import}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </div>
  );
}

export function PublicTables({ modules }: { modules: ModuleSummary[] }) {
  const load = () => api<{ tables: Summary[] }>("tables");
  const tables = useRequest(load, [], { everySeconds: 10 }).value?.tables;
  const t = texts();
  return (
    <section class="stack">
      <h2>{t.publicTables}</h2>
      {tables?.length === 0 && <p class="soft">{t.noPublicTables}</p>}
      <ul class="lobby-tables plain-list">
        {tables?.map((table) => (
          <TableCard key={table.id} table={table} modules={modules} />
        ))}
      </ul>
    </section>
  );
}
