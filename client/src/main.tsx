import "./theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./ui/seats.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { language } from "./i18n/language";
import { Notices } from "./ui/toast";

effect(() => {
  document.documentElement.lang = language.value;
});

render(<Notices />, document.getElementById("app") as HTMLElement);
