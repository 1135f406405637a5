import "../../room/people/people.css";
import { texts } from "texts:devices";
import { useState } from "preact/hooks";
import { ReachNotice, useReach } from "../../room/people/reach";
import { SharedLink } from "../../room/people/SharedLink";
import { complain } from "../../session/api";
import { linkSecret } from "../../session/keyring";
import {
  createLink,
  linkTo,
  replaceLink,
  secretIn,
  switchLinkOff,
} from "../../session/privateLink";
import { useAction } from "../../session/useRequest";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/Form";
import { TextField } from "../../ui/fields";
import { toast } from "../../ui/toast";

export function OwnLink() {
  const [dialog, open] = useState<"show" | "replace" | "off" | null>(null);
  const { busy, run } = useAction();
  const secret = linkSecret.value;
  const t = texts();
  const close = () => open(null);
  const create = () => run(() => createLink().then(() => open("show")));
  const unfinished = (error: unknown) => {
    complain(error);
    toast(t.replaceAgain, "error");
  };
  const replace = () => run(() => replaceLink().then(() => open("show"), unfinished));
  if (!secret) {
    return (
      <>
        <p>{t.linkHelp}</p>
        <Button kind="primary" icon="link" disabled={busy} onClick={create}>
          {t.create}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>{t.linkKept}</p>
      <div class="cluster">
        <Button kind="primary" icon="link" disabled={busy} onClick={() => open("show")}>
          {t.show}
        </Button>
        <Button disabled={busy} onClick={() => open("replace")}>
          {t.replace}
        </Button>
        <Button disabled={busy} onClick={() => open("off")}>
          {t.off}
        </Button>
      </div>
      <p class="soft">{t.limits}</p>
      {dialog === "show" && <Shown secret={secret} onClose={close} />}
      {dialog === "replace" && (
        <Confirm title={t.replaceTitle} action={t.replace} onConfirm={replace} onClose={close}>
          <p>{t.replaceHelp}</p>
        </Confirm>
      )}
      {dialog === "off" && (
        <Confirm
          title={t.offTitle}
          action={t.off}
          onConfirm={() => run(switchLinkOff)}
          onClose={close}
        >
          <p>{t.offHelp}</p>
        </Confirm>
      )}
    </>
  );
}

function Shown({ secret, onClose }: { secret: string; onClose(): void }) {
  const reach = useReach();
  return (
    <Dialog title={texts().link} onClose={onClose}>
      <p>{texts().keepSecret}</p>
      {reach && <SharedLink link={linkTo(reach.base, secret)} />}
      <ReachNotice extent={reach?.extent} />
    </Dialog>
  );
}

/** An app on an iPhone's home screen has no address bar, and links do not open in it. */
export function PasteLink({ onOpen }: { onOpen(secret: string): void }) {
  const [text, setText] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const t = texts();
  const submit = () => {
    const secret = secretIn(text ?? "");
    if (secret) onOpen(secret);
    else setProblem(t.notALink);
  };
  return (
    <>
      <Button icon="download" onClick={() => setText("")}>
        {t.paste}
      </Button>
      {text !== null && (
        <FormDialog
          title={t.paste}
          action={t.open}
          problem={problem}
          onSubmit={submit}
          onClose={() => setText(null)}
        >
          <TextField
            label={t.link}
            value={text}
            onChange={setText}
            autocomplete="off"
            autocapitalize="off"
            required
          />
        </FormDialog>
      )}
    </>
  );
}
