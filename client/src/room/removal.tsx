/** Deleting a table, from wherever its host meets it. */

import { texts } from "texts:room";
import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import type { Failure } from "../protocol";
import { complain, inWords, request } from "../session/api";
import { credentials, setKeys } from "../session/keyring";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Link, navigate, path } from "../ui/router";

export function RemoveDialog({ id, onClose }: { id: string; onClose(): void }) {
  const t = texts();
  const remove = async () => {
    await request(`tables/${id}`, { method: "DELETE", token: credentials(id) });
    if (path.value) navigate("");
    setKeys(id, []);
  };
  const confirm = () => remove().catch(complain);
  return (
    <Confirm title={t.removeTitle} action={t.remove} onConfirm={confirm} onClose={onClose}>
      <p>{t.removeHelp}</p>
    </Confirm>
  );
}

/** The page of a table that cannot be opened. Only the server can tell who its host is. */
export function Wreck({ id, failure }: { id: string; failure: Failure }) {
  const [asking, ask] = useState(false);
  return (
    <main class="placeholder page">
      <h1>{inWords(failure)}</h1>
      <Link to="" class="button primary">
        {terms().lobby}
      </Link>
      <Button kind="quiet" icon="trash" onClick={() => ask(true)}>
        {texts().remove}
      </Button>
      {asking && <RemoveDialog id={id} onClose={() => ask(false)} />}
    </main>
  );
}
