import "./theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./ui/pages.css";
import "./ui/seats.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { language } from "./i18n/language";
import { lazy } from "./ui/lazy";
import { path } from "./ui/router";
import { Notices } from "./ui/toast";

const Lobby = lazy(async () => (await import("./lobby/Lobby")).Lobby);
const Rulebook = lazy(async () => (await import("./lobby/Rulebook")).Rulebook);
const TablePage = lazy(async () => (await import("./room/TablePage")).TablePage);

function Page() {
  const [kind, id] = path.value.split("/");
  if (kind === "t" && id) return <TablePage key={id} id={id} />;
  if (kind === "rules" && id) return <Rulebook key={id} id={id} />;
  return <Lobby />;
}

effect(() => {
  document.documentElement.lang = language.value;
});

render(
  <>
    <Page />
    <Notices />
  </>,
  document.getElementById("app") as HTMLElement,
);
