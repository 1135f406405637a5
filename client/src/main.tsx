import "./theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./ui/pages.css";
import "./ui/seats.css";
import { effect } from "@preact/signals";
import { options, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { language } from "./i18n/language";
import { TablePage } from "./room/TablePage";
import { keepSpareKeyring } from "./session/spareKeyring";
import { guardControls } from "./ui/doubleTap";
import { Broken, lazy } from "./ui/lazy";
import { path } from "./ui/router";
import { texts } from "./ui/texts";
import { Notices } from "./ui/toast";

// The table is not lazy: a guest lands on it, and everybody else is on the way to it.
const Lobby = lazy(async () => (await import("./lobby/Lobby")).Lobby);
const Rulebook = lazy(async () => (await import("./lobby/Rulebook")).Rulebook);

function Page() {
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (fault) return <Broken text={texts().crashed} />;
  const [kind, id] = path.value.split("/");
  if (kind === "t" && id) return <TablePage key={id} id={id} />;
  if (kind === "rules" && id) return <Rulebook key={id} id={id} />;
  return <Lobby />;
}

effect(() => {
  document.documentElement.lang = language.value;
});

// Preact would run effects a frame after it draws. A key pressed in between would find no
// listener, or be undone by an effect that resets a screen.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
guardControls();

void keepSpareKeyring().finally(() =>
  render(
    <>
      <Page />
      <Notices />
    </>,
    document.getElementById("app") as HTMLElement,
  ),
);
