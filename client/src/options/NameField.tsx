import { texts as terms } from "texts:terms";
import { playerName } from "../session/admission";
import { TextField } from "../ui/fields";

export const NAME_LENGTH = 40;

/** The name that this browser gives at each new table. */
export function NameField() {
  return (
    <TextField
      label={terms().yourName}
      value={playerName.value}
      onChange={(name) => (playerName.value = name)}
      maxLength={NAME_LENGTH}
      autocomplete="given-name"
    />
  );
}
