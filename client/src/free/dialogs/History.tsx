import { texts } from "texts:free";
import { Log } from "../../play/Log";
import { Dialog } from "../../ui/Dialog";
import type { Desk } from "../desk";

export function History({ desk }: { desk: Desk }) {
  return (
    <Dialog title={texts().log} onClose={desk.close} class="free-history">
      <Log />
    </Dialog>
  );
}
