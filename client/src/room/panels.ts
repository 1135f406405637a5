/** The parts of the room that a table in play does not show at first. They load together. */

export { AmendDialog, ResignDialog, RulesDialog } from "./dialogs";
export { ExportDialog } from "./ExportDialog";
export { Invitation } from "./people/Invitation";
export { HandOverDialog, InviteDialog } from "./people/Invite";
export { Vacancies } from "./people/Vacancies";
export { PlayersDialog, WaitingRoom } from "./people/WaitingRoom";
export { RemoveDialog, Wreck } from "./removal";
export { SettingsDialog } from "./Settings";
export { Vote } from "./Vote";
