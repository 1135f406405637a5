import { texts } from "texts:lobby";
import { texts as terms } from "texts:terms";
import { titleOf } from "../i18n/terms";
import { PrintButton } from "../maker/PrintButton";
import type { Module } from "../protocol";
import { RulesPage } from "../screen/RulesPage";
import { api, isPassing } from "../session/api";
import { useRequest } from "../session/useRequest";
import { DeadEnd, Waiting } from "../session/Waiting";
import { Masthead } from "../ui/Masthead";
import { Link } from "../ui/router";
import { useTitle } from "../ui/title";
import "./lobby.css";

/** A module's rules as a page of their own, with an address that can be shared. */
export function Rulebook({ id }: { id: string }) {
  const { value: module, failure } = useRequest(() => api<Module>(`modules/${id}`), [id]);
  useTitle(terms().rules, module && titleOf(module));
  if (failure && !isPassing(failure)) return <DeadEnd>{texts().noSuchGame}</DeadEnd>;
  if (!module) return <Waiting failure={failure} />;
  return (
    <>
      <Masthead />
      <main class="lobby-rulebook paper paper-sheet stack">
        <h1>{titleOf(module)}</h1>
        <RulesPage module={module} />
        <div class="cluster">
          <Link to="" class="button primary">
            {terms().lobby}
          </Link>
          {module.printable && <PrintButton module={module} />}
        </div>
      </main>
    </>
  );
}
