import { texts } from "texts:people";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { request } from "../../session/api";
import { useRequest } from "../../session/useRequest";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";

/** A link to copy, share or scan. */
export function SharedLink({ link, children }: { link: string; children?: ComponentChildren }) {
  const field = useRef<HTMLInputElement>(null);
  const qr = useRequest(() => qrOf(link), [link], { dispose: URL.revokeObjectURL }).value;
  const t = texts();
  const copy = async () => {
    field.current?.select();
    toast((await copySelected(link)) ? t.copied : t.copyByHand);
  };
  // The person may close the share sheet, which is no failure.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return (
    <>
      <div class="field-with-button">
        <input
          ref={field}
          class="input"
          aria-label={t.link}
          value={link}
          readOnly
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button kind="primary" icon="copy" onClick={copy}>
          {t.copy}
        </Button>
      </div>
      {"share" in navigator && (
        <Button icon="send" onClick={share}>
          {t.share}
        </Button>
      )}
      <div class="room-scan">
        <div class="room-qr">{qr && <img src={qr} alt={t.qr} />}</div>
        {children}
      </div>
    </>
  );
}

async function qrOf(text: string): Promise<string> {
  const response = await request("qr", { body: { text } });
  return URL.createObjectURL(await response.blob());
}

async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain HTTP there is no `navigator.clipboard`, but the old way still works.
    return document.execCommand("copy");
  }
}
