import { texts } from "texts:room";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { exportGame } from "./export";
import type { PanelProps } from "./props";

export function ExportDialog({ session, onClose }: PanelProps) {
  const t = texts();
  const save = () => {
    onClose();
    exportGame(session);
  };
  const action = (
    <Button kind="primary" icon="download" onClick={save}>
      {t.exportAnyway}
    </Button>
  );
  return (
    <Dialog title={t.export} onClose={onClose} actions={action}>
      <p>{t.dealtAgain}</p>
      {session.view.value.room.secrets && <p>{t.noHistory}</p>}
    </Dialog>
  );
}
