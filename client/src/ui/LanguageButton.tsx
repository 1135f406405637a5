import { language } from "../i18n/language";
import { Button } from "./Button";

const OTHER = {
  en: { code: "es", name: "Español" },
  es: { code: "en", name: "English" },
} as const;

/** Names the other language in its own words, for whoever cannot read this one. */
export function otherLanguage() {
  const { code, name } = OTHER[language.value];
  return { code, name, choose: () => (language.value = code) };
}

export function LanguageButton() {
  const { code, name, choose } = otherLanguage();
  return (
    <Button kind="quiet" icon="globe" lang={code} onClick={choose}>
      {name}
    </Button>
  );
}
