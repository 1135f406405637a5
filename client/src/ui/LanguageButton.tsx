import { languages } from "found:languages";
import { chooseLanguage, language } from "../i18n/catalogue";
import { Button } from "./Button";
import { tellNotLoaded } from "./lazy";

/** Names each other language in its own words, for whoever cannot read this one. */
export function otherLanguages() {
  return languages
    .filter(({ code }) => code !== language.value)
    .map(({ code, name }) => ({
      code,
      name,
      choose: () => void chooseLanguage(code).catch(tellNotLoaded),
    }));
}

export function LanguageButton() {
  return (
    <>
      {otherLanguages().map(({ code, name, choose }) => (
        <Button kind="quiet" icon="globe" lang={code} onClick={choose}>
          {name}
        </Button>
      ))}
    </>
  );
}
