import { useState } from "preact/hooks";
import { useRoomActions } from "../../room/actions";
import { Button } from "../../ui/Button";
import { useTable } from "../table";
import { texts } from "../texts";
import { EndScreen } from "./EndScreen";

/** The dock once the game is over. The end screen opens by itself, but not in a replay. */
export function Result() {
  const { session } = useTable();
  const actions = useRoomActions();
  const [open, setOpen] = useState(!session.readOnly);
  return (
    <div class="play-steps">
      <Button icon="trophy" onClick={() => setOpen(true)}>
        {texts().result}
      </Button>
      {actions && (
        <Button kind="primary" icon="rotate" onClick={actions.rematch}>
          {texts().rematch}
        </Button>
      )}
      {open && <EndScreen onClose={() => setOpen(false)} />}
    </div>
  );
}
