import "../room/room.css";
import { texts } from "texts:room";
import { useEffect, useState } from "preact/hooks";
import { lazyPanel } from "../room/lazyPanel";
import { checkKeys, claim, takeHandedTokens } from "../session/admission";
import { failureOf, inWords, isPassing } from "../session/api";
import { credentials, inherit, keysOf } from "../session/keyring";
import { ownSummaries } from "../session/summaries";
import { TableSession } from "../session/table";
import { useRequest } from "../session/useRequest";
import { DeadEnd, Waiting } from "../session/Waiting";
import { toast } from "../ui/toast";
import { Room } from "./Room";

const Invitation = lazyPanel((panels) => panels.Invitation, { quiet: false });
const Wreck = lazyPanel((panels) => panels.Wreck, { quiet: false });

const NO_WRECK = ["bad-token", "not-found"];

export function TablePage({ id }: { id: string }) {
  const [handed, setHanded] = useState(takeHandedTokens);
  const { value: sorted, failure } = useRequest(() => sortOutKeys(id, handed), [id, handed]);

  useEffect(() => {
    const take = () => setHanded(takeHandedTokens());
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);

  if (!sorted) return <Waiting failure={failure} />;
  return credentials(id) ? <Admitted id={id} /> : <Invitation id={id} />;
}

/** Takes up the tokens that came in a link, and any whose answer was lost last time. */
async function sortOutKeys(id: string, handed: string[]): Promise<true> {
  const claimed: boolean[] = [];
  for (const token of [...handed]) {
    const refused = (error: unknown) => {
      if (failureOf(error).code !== "bad-token") throw error;
      return false;
    };
    claimed.push(await claim(id, token).then(() => true, refused));
    handed.shift();
  }
  // A link that works may also hold a token that had ended, such as a former host's.
  if (claimed.length > 0 && !claimed.includes(true)) toast(texts().linkUsed, "error");
  if (keysOf(id).some(({ role }) => role === "unknown")) await checkKeys(id);
  if (keysOf(id).length === 0) {
    // A notice may lead to a rematch that began while this browser was closed.
    const before = (await ownSummaries()).find(({ successor }) => successor === id);
    if (before) inherit(id, before.id);
  }
  return true;
}

function Admitted({ id }: { id: string }) {
  const dispose = (session: TableSession) => session.close();
  const { value: session, failure } = useRequest(() => TableSession.open(id), [id], { dispose });
  const opensLater = !failure || isPassing(failure) || NO_WRECK.includes(failure.code);
  const mayHost = keysOf(id).some(({ role }) => role !== "spectator");
  if (!session && !opensLater && mayHost) return <Wreck id={id} failure={failure} />;
  if (!session) return <Waiting failure={failure?.code === "bad-token" ? undefined : failure} />;
  const closed = session.closed.value;
  return closed ? <DeadEnd>{inWords(closed)}</DeadEnd> : <Room session={session} />;
}
