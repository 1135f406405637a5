/** Copies of a game that leave its table, and what they lose on the way. */

import { saveFile } from "../browser/saveFile";
import type { View } from "../protocol";
import { complain, request } from "../session/api";
import type { TableSession } from "../session/table";

/** Whether a copy of the moment `shown` would have its hidden pieces dealt again. */
export function isDealtAgain({ view }: TableSession, shown: View = view.value): boolean {
  const { status, secrets } = view.value.room;
  // Where rules have no secrets, a face-down pile has no order to lose.
  const hidden = !!shown.turn_state && shown.pieces.some(({ face }) => !face);
  return (status !== "over" || !!view.value.turn_state) && (secrets || hidden);
}

export function exportGame({ id, token, module }: TableSession): void {
  const today = new Date().toISOString().slice(0, 10);
  request(`tables/${id}/export`, { token })
    .then(async (response) => saveFile(await response.blob(), `${module.id}-${today}.tapete.json`))
    .catch(complain);
}
