import { texts } from "texts:editor";
import { texts as maker } from "texts:maker";
import { useEffect } from "preact/hooks";
import { describe } from "../maker/problems";
import { useMayUpload } from "../maker/useMayUpload";
import { ApiError, isPassing } from "../session/api";
import { useRequest } from "../session/useRequest";
import { DeadEnd, Waiting } from "../session/Waiting";
import { redirect } from "../ui/router";
import { toast } from "../ui/toast";
import { Bench } from "./Bench";
import { openDraft, unsavedDrafts } from "./drafts";
import { Start } from "./Start";
import { draftFrom, lastTrial } from "./server";
import "./editor.css";

const FROM = "from-";

/** The page `editor/ID`. The id is a draft's, `from-MODULE`, `trial`, or else means a new table. */
export function Editor({ id }: { id: string }) {
  const allowed = useMayUpload();
  if (allowed === undefined) return <Waiting />;
  if (!allowed) return <DeadEnd>{maker().notAllowed}</DeadEnd>;
  const draft = openDraft(id === "trial" ? (lastTrial()?.draft ?? "") : id);
  if (draft) return <Bench draft={draft} />;
  return id.startsWith(FROM) ? <Opening module={id.slice(FROM.length)} /> : <Start />;
}

/** Work on this module that was never saved comes before what the server has. */
function Opening({ module }: { module: string }) {
  const open = async () => {
    const unsaved = unsavedDrafts().find((draft) => draft.module === module);
    if (unsaved) return { id: unsaved.id, notice: texts().resumed };
    const { id, changed } = await draftFrom(module);
    return { id, notice: changed && texts().changedByHand };
  };
  const { value, failure } = useRequest(open, [module]);
  useEffect(() => {
    if (value?.notice) toast(value.notice);
    if (value) redirect(`editor/${value.id}`);
  }, [value]);
  if (failure && !isPassing(failure)) return <DeadEnd>{describe(new ApiError(failure))}</DeadEnd>;
  return <Waiting failure={failure} />;
}
