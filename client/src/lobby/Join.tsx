import { texts } from "texts:lobby";
import { useState } from "preact/hooks";
import type { ModuleSummary, Summary } from "../protocol";
import { api, explain, failureOf } from "../session/api";
import { useAction, useRequest } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { navigate } from "../ui/router";
import { TableCard } from "./TableCard";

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
    <div>
      <Form class="field-with-button lobby-code" onSubmit={() => run(find)}>
        <TextField
          label={t.haveCode}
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
    </div>
  );
}

export function PublicTables({ modules }: { modules: ModuleSummary[] }) {
  const load = () => api<{ tables: Summary[] }>("tables");
  const tables = useRequest(load, [], { everySeconds: 10 }).value?.tables;
  if (!tables?.length) return null;
  return (
    <section class="stack">
      <h2>{texts().publicTables}</h2>
      <ul class="lobby-tables plain-list">
        {tables.map((table) => (
          <TableCard key={table.id} table={table} modules={modules} />
        ))}
      </ul>
    </section>
  );
}
