import { texts } from "texts:devices";
import { useEffect, useState } from "preact/hooks";
import { isInstalled, isIos } from "../../browser/homeScreen";
import { installOffer } from "../../browser/install";
import { NoticeFields } from "../../room/turn/NoticeFields";
import { notifier } from "../../room/turn/signals";
import { secretIn } from "../../session/privateLink";
import { Button } from "../../ui/Button";
import { Article } from "../Article";
import { OpenLink } from "./OpenLink";
import { OwnLink, PasteLink } from "./OwnLink";

/** All that lets a person come back to their games: notices, the home screen, and their link. */
export function Devices() {
  const [opened, open] = useState(takeSecret);
  useEffect(() => {
    const take = () => open(takeSecret());
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  const t = texts();
  if (opened) return <OpenLink key={opened} secret={opened} onClose={() => open(undefined)} />;
  return (
    <Article title={t.title}>
      <section class="stack">
        <h2>{t.notices}</h2>
        <NoticeFields />
      </section>
      <section class="stack">
        <h2>{t.link}</h2>
        <OwnLink />
        <PasteLink onOpen={open} />
      </section>
      {!isInstalled() && <HomeScreen />}
    </Article>
  );
}

/** Takes the secret out of the address, before a bookmark or a shared page can hold it. */
function takeSecret(): string | undefined {
  const secret = secretIn(location.hash);
  if (secret) history.replaceState(null, "", location.pathname);
  return secret;
}

function HomeScreen() {
  useEffect(() => {
    // Some browsers install only a site that has a service worker.
    if ("serviceWorker" in navigator) void notifier();
  }, []);
  const t = texts();
  const offer = installOffer.value;
  const install = () => {
    installOffer.value = null;
    void offer?.prompt?.();
  };
  return (
    <section class="stack">
      <h2>{t.home}</h2>
      {offer ? (
        <Button icon="phone" onClick={install}>
          {t.install}
        </Button>
      ) : (
        !isIos() && <p>{t.homeMenu}</p>
      )}
      <p class={isIos() ? undefined : "soft"}>{t.homeIos}</p>
      {!isSecureContext && <p class="soft">{t.homeHttp}</p>}
    </section>
  );
}
