import { texts } from "texts:people";
import { texts as roomTexts } from "texts:room";
import { useState } from "preact/hooks";
import type { ServerInfo } from "../../protocol";
import { checkKeys, handOverLink } from "../../session/admission";
import { api } from "../../session/api";
import { type Key, keysOf } from "../../session/keyring";
import { useRequest } from "../../session/useRequest";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/lazy";
import { addressOf } from "../../ui/router";
import type { AtTable, PanelProps } from "../props";
import { SharedLink } from "./SharedLink";

/** The address at which other devices find this server, and whether they can at all. */
function useReach(): { base: string; reachable: boolean } | undefined {
  const server = useRequest(() => api<ServerInfo>("server"), []).value;
  if (!server) return undefined;
  // Any other name already brought this browser here, perhaps through a proxy or a tunnel.
  const local = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  const base = server.url ?? (local ? server.lan : null) ?? addressOf("");
  return { base: base.replace(/\/?$/, "/"), reachable: !(local && server.loopback && !server.url) };
}

function LoopbackNotice() {
  const t = texts();
  return (
    <div class="room-caution">
      <Icon name="warning" />
      <p>
        {t.loopback} {t.loopbackFix} <code>tapete serve --lan</code>
      </p>
    </div>
  );
}

export function Invite({ session }: AtTable) {
  const reach = useReach();
  if (!reach) return <Loading />;
  const { code, password, closed } = session.view.value.room;
  const t = texts();
  return (
    <>
      {!reach.reachable && <LoopbackNotice />}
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
      {reach?.reachable === false && <LoopbackNotice />}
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
