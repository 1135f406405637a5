import { texts } from "texts:play";
import { winnersInWords } from "../play/winners";
import { useExits } from "../playback/exits";
import { useTable } from "../playback/table";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Outgoing } from "./Outgoing";

/** No dialog covers the table, so that a win entered by mistake can be undone in one tap. */
export function Ending({ mayRematch }: { mayRematch: boolean }) {
  const table = useTable();
  const exits = useExits();
  const t = texts();
  return (
    <div class="real-pad real-ending" data-seq={table.view.seq}>
      <Outgoing />
      <p role="alert">
        <Icon name="trophy" /> {winnersInWords(table)}
      </p>
      {mayRematch && exits && (
        <div class="real-buttons">
          <Button icon="home" onClick={exits.lobby}>
            {t.lobby}
          </Button>
          <Button kind="primary" icon="rotate" onClick={exits.rematch}>
            {t.rematch}
          </Button>
        </div>
      )}
    </div>
  );
}
