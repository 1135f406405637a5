import { texts } from "texts:free";
import { Log } from "../../play/Log";
import { Dialog } from "../../ui/Dialog";
import type { TableStore } from "../store";

export function History({ store }: { store: TableStore }) {
  return (
    <Dialog title={texts().log} onClose={store.close} class="free-history">
      <Log />
    </Dialog>
  );
}
