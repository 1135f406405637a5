import { saveFile } from "../maker/saveFile";
import { request } from "../session/api";
import type { TableSession } from "../session/table";

export async function exportGame({ id, token, module }: TableSession): Promise<void> {
  const response = await request(`tables/${id}/export`, { token });
  const today = new Date().toISOString().slice(0, 10);
  saveFile(await response.blob(), `${module.id}-${today}.tapete.json`);
}
