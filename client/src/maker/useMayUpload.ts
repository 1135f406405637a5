import type { ServerInfo } from "../protocol";
import { api } from "../session/api";
import { useRequest } from "../session/useRequest";

/** Whether the operator lets this device add modules: undefined until the server has said. */
export function useMayUpload(matters = true): boolean | undefined {
  const ask = async () => (matters ? (await api<ServerInfo>("server")).uploads : undefined);
  return useRequest(ask, [matters]).value;
}
