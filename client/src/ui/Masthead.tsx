import { LanguageButton } from "./LanguageButton";
import { Link } from "./router";

/** The top of every page but a table's. */
export function Masthead() {
  return (
    <header class="masthead">
      <Link to="">
        <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" />
        Tapete
      </Link>
      <LanguageButton />
    </header>
  );
}
