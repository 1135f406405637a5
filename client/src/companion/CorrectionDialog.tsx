import { texts } from "texts:companion";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTable } from "../playback/table";
import type { Command } from "../protocol";
import { useAction } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { sendOrKeep } from "./taps";

interface Props {
  edit: Extract<Command, { type: "edit" }>;
  /** More that must stay in view while the body scrolls. */
  actions?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** Holds a draft until it is saved. If the rules refuse it, it stays open to be mended. */
export function CorrectionDialog({ edit, actions, onClose, children }: Props) {
  const { session } = useTable();
  const { busy, run } = useAction();
  // Another phone has changed the same thing, and this person has been told so.
  const [overrule, setOverrule] = useState(false);
  const save = async () => {
    const refusal = await sendOrKeep(session, overrule ? { ...edit, overrule } : edit);
    if (!refusal) onClose();
    else if (refusal.code === "stale") setOverrule(true);
  };
  const buttons = (
    <>
      {actions}
      <Button kind="primary" icon="check" disabled={busy} onClick={() => run(save)}>
        {overrule ? texts().saveAnyway : texts().save}
      </Button>
    </>
  );
  return (
    <Dialog
      title={texts().correctTitle}
      class="real-correction"
      actions={buttons}
      onClose={onClose}
    >
      {children}
    </Dialog>
  );
}
