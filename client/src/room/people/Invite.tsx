import { texts } from "texts:people";
import { texts as roomTexts } from "texts:room";
import { useState } from "preact/hooks";
import { checkKeys, handOverLink } from "../../session/admission";
import { type Key, keysOf } from "../../session/keyring";
import { useRequest } from "../../session/useRequest";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { Loading } from "../../ui/lazy";
import type { AtTable, PanelProps } from "../props";
import { ReachNotice, useReach } from "./reach";
import { SharedLink } from "./SharedLink";

export function Invite({ session }: AtTable) {
  const reach = useReach();
  if (!reach) return <Loading />;
  const { code, password, closed } = session.view.value.room;
  const t = texts();
  return (
    <>
      <ReachNotice extent={reach.extent} />
      <SharedLink link={`${reach.base}t/${session.id}`}>
        {code && (
          <p class="room-code">
            <span class="soft">{t.code}</span> <strong>{code}</strong>
          </p>
        )}
      </SharedLink>
      {closed && <p class="problem">{t.closedToGuests}</p>}
      {password && <p class="soft">{t.tellPassword}</p>}
    </>
  );
}

export function InviteDialog({ session, onClose }: PanelProps) {
  return (
    <Dialog title={roomTexts().invite} onClose={onClose}>
      <Invite session={session} />
    </Dialog>
  );
}

export function HandOverDialog({ session, onClose }: PanelProps) {
  const reach = useReach();
  // A token may have ended while this device was away, as a former host's does.
  useRequest(() => checkKeys(session.id), [session]);
  const [picked, pick] = useState<Key["role"] | null>(null);
  const t = texts();
  const keys = keysOf(session.id).filter(({ role }) => role === "host" || typeof role === "number");
  const moving = keys.filter(({ role }) => picked === null || role === picked);
  const options = keys.map(({ role }) => ({
    value: role,
    label: typeof role === "number" ? session.nameOf(role) : t.hostRole,
  }));
  return (
    <Dialog title={roomTexts().handOver} onClose={onClose}>
      <ReachNotice extent={reach?.extent} />
      <p>{t.handOverHelp}</p>
      {keys.length > 1 && (
        <Select
          label={t.handOverWhat}
          options={[{ value: null, label: t.everything }, ...options]}
          value={picked}
          onChange={pick}
        />
      )}
      {reach && moving.length > 0 && (
        <SharedLink link={handOverLink(reach.base, session.id, moving)} />
      )}
    </Dialog>
  );
}
