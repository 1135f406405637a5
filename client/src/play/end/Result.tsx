import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useExits } from "../exits";
import { useTable } from "../table";
import { texts } from "../texts";
import { EndScreen } from "./EndScreen";

/** The dock once the game is over. The end screen opens by itself, but not in a replay. */
export function Result() {
  const { session } = useTable();
  const exits = useExits();
  const [open, setOpen] = useState(!session.readOnly);
  return (
    <div class="play-steps">
      <Button icon="trophy" onClick={() => setOpen(true)}>
        {texts().result}
      </Button>
      {exits && (
        <Button kind="primary" icon="rotate" onClick={exits.rematch}>
          {texts().rematch}
        </Button>
      )}
      {open && <EndScreen onClose={() => setOpen(false)} />}
    </div>
  );
}
