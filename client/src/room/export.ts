import { request } from "../session/api";
import type { TableSession } from "../session/table";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

export async function exportGame({ id, token, module }: TableSession): Promise<void> {
  const response = await request(`tables/${id}/export`, { token });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${module.id}-${new Date().toISOString().slice(0, 10)}.tapete.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
}
