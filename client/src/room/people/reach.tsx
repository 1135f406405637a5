import { texts } from "texts:people";
import type { ServerInfo } from "../../protocol";
import { api } from "../../session/api";
import { useRequest } from "../../session/useRequest";
import { Icon } from "../../ui/Icon";
import { addressOf, Link } from "../../ui/router";
import { type Extent, extentOf } from "./extent";

interface Reach {
  /** The address at which other devices find this server. */
  base: string;
  extent: Extent;
}

export function useReach(): Reach | undefined {
  const server = useRequest(() => api<ServerInfo>("server"), []).value;
  if (!server) return undefined;
  // Any other name already brought this browser here, perhaps through a proxy or a tunnel.
  const local = extentOf(location.hostname) === "computer";
  const base = server.url ?? (local ? server.lan : null) ?? addressOf("");
  return { base: base.replace(/\/?$/, "/"), extent: extentOf(new URL(base).hostname) };
}

/** Says who cannot open a link to this server, and leads to the remedy. */
export function ReachNotice({ extent }: { extent?: Extent }) {
  const t = texts();
  const remedy = <Link to="internet">{t.overInternet}</Link>;
  if (extent === "network") {
    return (
      <p class="soft">
        {t.homeNetwork} {remedy}
      </p>
    );
  }
  if (extent !== "computer") return null;
  return (
    <div class="room-caution">
      <Icon name="warning" />
      <p>
        {t.loopback} {t.loopbackFix} <code>tapete serve --lan</code>
        <br />
        {remedy}
      </p>
    </div>
  );
}
