import "./room.css";
import { useEffect, useState } from "preact/hooks";
import { checkKeys, claim, takeHandedTokens } from "../session/admission";
import { failureOf, inWords } from "../session/api";
import { credentials, keysOf } from "../session/keyring";
import { TableSession } from "../session/table";
import { useRequest } from "../session/useRequest";
import { toast } from "../ui/toast";
import { DeadEnd, Waiting } from "../ui/Waiting";
import { Invitation } from "./people/Invitation";
import { Room } from "./Room";
import { texts } from "./texts";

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
  for (const token of [...handed]) {
    await claim(id, token).catch((error) => {
      if (failureOf(error).code !== "bad-token") throw error;
      toast(texts().linkUsed, "error");
    });
    handed.shift();
  }
  if (keysOf(id).some(({ role }) => role === "unknown")) await checkKeys(id);
  return true;
}

function Admitted({ id }: { id: string }) {
  const dispose = (session: TableSession) => session.close();
  const { value: session, failure } = useRequest(() => TableSession.open(id), [id], { dispose });
  if (!session) return <Waiting failure={failure?.code === "bad-token" ? undefined : failure} />;
  const closed = session.closed.value;
  return closed ? <DeadEnd>{inWords(closed)}</DeadEnd> : <Room session={session} />;
}
