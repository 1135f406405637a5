import { defineTexts } from "../i18n/language";

export const texts = defineTexts({
  en: {
    you: "You",
    partner: "Partner",
    dealer: "Dealer",
    score: "Score:",
    onTurn: "To move",
  },
  es: {
    you: "Tú",
    partner: "Pareja",
    dealer: "Reparte",
    score: "Puntos:",
    onTurn: "Le toca",
  },
});
