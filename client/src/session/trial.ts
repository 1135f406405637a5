/** The module id of the tables at which the editor's designs are tried. */
export const TRIAL = "editor-trial";
