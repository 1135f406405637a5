import { texts } from "texts:devices";
import { texts as ui } from "texts:ui";
import { inWords } from "../../session/api";
import { keyring, linkSecret } from "../../session/keyring";
import { adoptLink, tablesOf } from "../../session/privateLink";
import { useAction, useRequest } from "../../session/useRequest";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/lazy";
import { navigate } from "../../ui/router";
import { Article } from "../Article";

/** It asks first: somebody else's link would give them this device's games. */
export function OpenLink({ secret, onClose }: { secret: string; onClose(): void }) {
  const { value: tables, failure } = useRequest(() => tablesOf(secret), [secret]);
  const { busy, run } = useAction();
  const t = texts();
  if (!tables) {
    return (
      <Article title={t.link}>
        {failure ? (
          <p role="alert">{failure.code === "bad-token" ? t.dead : inWords(failure)}</p>
        ) : (
          <Loading />
        )}
      </Article>
    );
  }
  const count = keyring.value.filter(({ table }) => !tables.has(table)).length;
  return (
    <Article title={t.link}>
      <p>{t.holds({ count: tables.size })}</p>
      {count > 0 && <p>{t.merges({ count })}</p>}
      {linkSecret.value && linkSecret.value !== secret && <p>{t.otherLink}</p>}
      <p>
        <strong>{t.onlyYours}</strong>
      </p>
      <div class="cluster">
        <Button
          kind="primary"
          disabled={busy}
          onClick={() => run(() => adoptLink(secret).then(() => navigate("")))}
        >
          {t.bring}
        </Button>
        <Button onClick={onClose}>{ui().cancel}</Button>
      </div>
    </Article>
  );
}
