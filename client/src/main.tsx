import "./theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./ui/pages.css";
import "./ui/seats.css";
import { texts } from "texts:ui";
import { effect } from "@preact/signals";
import { options, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { TablePage } from "./app/TablePage";
import { Unreachable } from "./browser/assets";
import "./browser/install";
import { fetchTexts, language } from "./i18n/catalogue";
import { pushOn } from "./room/turn/signals";
import { linkSecret } from "./session/keyring";
import { keepSpareKeyring } from "./session/spareKeyring";
import { guardControls } from "./ui/doubleTap";
import { Broken, lazy, RETRY_MS } from "./ui/lazy";
import { path } from "./ui/router";
import { Notices } from "./ui/toast";

// The table is not lazy: a guest lands on it, and everybody else is on the way to it.
const Lobby = lazy(async () => (await import("./lobby/Lobby")).Lobby);
const Rulebook = lazy(async () => (await import("./lobby/Rulebook")).Rulebook);
const Editor = lazy(async () => (await import("./editor/Editor")).Editor);
const Devices = lazy(async () => (await import("./lobby/devices/Devices")).Devices);
const Internet = lazy(async () => (await import("./lobby/Internet")).Internet);

function Page() {
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (fault) return <Broken text={texts().crashed} />;
  const [kind, id] = path.value.split("/");
  if (kind === "t" && id) return <TablePage key={id} id={id} />;
  if (kind === "rules" && id) return <Rulebook key={id} id={id} />;
  if (kind === "editor" && id) return <Editor key={id} id={id} />;
  if (kind === "devices") return <Devices />;
  if (kind === "internet") return <Internet />;
  return <Lobby />;
}

effect(() => {
  document.documentElement.lang = language.value;
});

// Once loaded, these keep the server in step by themselves. Offline, the next visit loads them.
effect(() => {
  if (linkSecret.value) import("./session/privateLink").catch(() => null);
  if (pushOn.value) import("./room/turn/push").catch(() => null);
});

// Preact would run effects a frame after it draws. A key pressed in between would find no
// listener, or be undone by an effect that resets a screen.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
guardControls();

const app = document.getElementById("app") as HTMLElement;

/** Nothing can be said without them, not even that the network has failed. */
async function fetchFirstTexts(): Promise<void> {
  try {
    await fetchTexts(app.dataset.texts ?? "");
  } catch (failure) {
    if (!(failure instanceof Unreachable)) throw failure;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await fetchFirstTexts();
  }
}

void Promise.all([fetchFirstTexts(), keepSpareKeyring().catch(reportError)]).then(() =>
  render(
    <>
      <Page />
      <Notices />
    </>,
    app,
  ),
);
