import { texts } from "texts:notices";
import { useState } from "preact/hooks";
import { isInstalled, isIos } from "../../browser/homeScreen";
import { failureOf, inWords } from "../../session/api";
import { useAction, useRequest } from "../../session/useRequest";
import { Checkbox } from "../../ui/fields";
import { serverKey, switchPushOn } from "./push";
import { canNotify, notificationsOn, pushOn, setNotifications, soundOn } from "./signals";

/** How this device calls its person when a table awaits them. */
export function NoticeFields() {
  const key = useRequest(serverKey, []).value;
  const [problem, setProblem] = useState("");
  const t = texts();
  const { busy, run } = useAction((error) => {
    const failure = failureOf(error);
    const own: Record<string, string> = t.refusals;
    setProblem(own[failure.code] ?? inWords(failure));
  });
  const notifies = canNotify.value && notificationsOn.value;
  const notify = (wanted: boolean) => {
    if (!wanted) pushOn.value = false;
    return setNotifications(wanted);
  };
  const push = (wanted: boolean) => {
    setProblem("");
    if (!wanted) pushOn.value = false;
    else run(() => notify(true).then(() => (notificationsOn.value ? switchPushOn() : undefined)));
  };
  const noPush = key === null ? t.refusals["push-off"] : !("PushManager" in window) && t.noPush;
  return (
    <>
      <Checkbox label={t.sound} value={soundOn.value} onChange={(on) => (soundOn.value = on)} />
      <Checkbox
        label={t.notify}
        help={canNotify.value ? t.notifyHelp : whyNoNotices()}
        disabled={!canNotify.value}
        value={notifies}
        onChange={notify}
      />
      {canNotify.value && (
        <Checkbox
          label={t.push}
          help={noPush || t.pushHelp}
          disabled={Boolean(noPush) || busy}
          value={busy || (notifies && pushOn.value && !noPush)}
          onChange={push}
        />
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

function whyNoNotices(): string {
  const t = texts();
  if (!isSecureContext) return t.needsHttps;
  return isIos() && !isInstalled() ? t.needsHomeScreen : t.blocked;
}
