import type { ServerInfo } from "../protocol";
import { api } from "../session/api";
import { useRequest } from "../session/useRequest";

/** Whether the operator lets this device add modules: undefined until the server has said. */
export function useMayUpload(): boolean | undefined {
  return useRequest(() => api<ServerInfo>("server"), []).value?.uploads;
}
