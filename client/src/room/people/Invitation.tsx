import { texts } from "texts:people";
import { texts as terms } from "texts:terms";
import { useEffect, useState } from "preact/hooks";
import { aiLabel, sideName, titleOf } from "../../i18n/terms";
import { NameField } from "../../options/NameField";
import type { ModuleSummary, Seat, Summary } from "../../protocol";
import { askForChair, join, playerName, turnedOut } from "../../session/admission";
import { api, explain, inWords, listModules } from "../../session/api";
import { papers } from "../../session/keyring";
import { useAction, useRequest } from "../../session/useRequest";
import { Waiting } from "../../session/Waiting";
import { BoxArt } from "../../ui/BoxArt";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { TextField } from "../../ui/fields";
import { Masthead } from "../../ui/Masthead";
import { SeatBadge } from "../../ui/SeatBadge";
import { useTitle } from "../../ui/title";

/** What a link shows to somebody who holds none of the table's tokens. */
export function Invitation({ id }: { id: string }) {
  const load = () => api<Summary>(`tables/${id}/invitation`, { token: papers(id) });
  const { value: table, failure } = useRequest(load, [id], { everySeconds: 4 });
  const shelf = useRequest(listModules, []).value;
  const module = shelf?.find((each) => each.id === table?.module);
  const game = module ? titleOf(module) : table?.module;
  useTitle(game);
  if (!table || !shelf) return <Waiting failure={failure} />;
  return (
    <>
      <Masthead />
      <main class="room-invitation paper paper-sheet stack">
        {module && <BoxArt module={module} />}
        <h1>
          <span class="soft">{texts().invited}</span> {game}
        </h1>
        {table.closed ? <p>{texts().closed}</p> : <JoinForm table={table} module={module} />}
      </main>
    </>
  );
}

function JoinForm({ table, module }: { table: Summary; module?: ModuleSummary }) {
  const t = texts();
  const [picked, pick] = useState<number>();
  const [password, setPassword] = useState("");
  const out = turnedOut.value?.table === table.id ? turnedOut.value.failure : undefined;
  const [problem, setProblem] = useState(out ? inWords(out) : "");
  const { busy, run } = useAction((error) => setProblem(explain(error)));
  const over = table.status === "over";
  const free = table.seats.flatMap(({ kind }, seat) => (kind === "open" && !over ? [seat] : []));
  const isPlayed = (seat: number) => table.seats[seat]?.played;
  const seat =
    free.find((each) => each === picked) ?? free.find((each) => !isPlayed(each)) ?? free[0];
  const mustAsk = seat !== undefined && isPlayed(seat);
  const enter = (wish: { seat?: number; name?: string }) =>
    run(() => join(table.id, { ...wish, password: password || undefined }));
  const watch = () => enter({});
  const sit = () =>
    mustAsk
      ? run(() => askForChair(table.id, seat, password || undefined))
      : enter({ seat, name: playerName.value.trim() || undefined });
  // Whoever scans the code beside a real game has come to look, so there is nothing to ask.
  useEffect(() => {
    if (table.chance === "manual" && seat === undefined && !table.password && !out) watch();
  }, []);

  return (
    <Form onSubmit={seat === undefined ? watch : sit}>
      {seat === undefined ? (
        <p>{over ? t.over : t.full}</p>
      ) : (
        <>
          <NameField />
          <fieldset class="field">
            <legend>{t.chooseChair}</legend>
            <div class="choices room-picks">
              {table.seats.map((chair, number) => (
                <label key={number}>
                  <input
                    type="radio"
                    name="chair"
                    checked={number === seat}
                    disabled={chair.kind !== "open"}
                    onChange={() => pick(number)}
                  />
                  <span class="sr-only">{terms().chair({ number: number + 1 })}</span>
                  {sideName(module, number) && <b dir="auto">{sideName(module, number)}</b>}
                  <SeatBadge seat={number} name={occupant(chair)} />
                </label>
              ))}
            </div>
          </fieldset>
          {mustAsk && <p class="soft">{t.playedHelp}</p>}
        </>
      )}
      {table.password && (
        <TextField
          label={terms().password}
          type="password"
          value={password}
          onChange={setPassword}
          maxLength={100}
          required
        />
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" type="submit" disabled={busy}>
        {seat === undefined ? t.watch : mustAsk ? t.request : t.sit}
      </Button>
      {seat !== undefined && (
        <Button kind="quiet" icon="eye" disabled={busy} onClick={watch}>
          {t.watch}
        </Button>
      )}
    </Form>
  );
}

function occupant({ kind, name, ai, host }: Seat): string {
  if (kind === "open") return texts().open;
  const who = kind === "ai" && ai ? aiLabel(ai) : name || texts().taken;
  return host ? `${who} (${texts().host})` : who;
}
