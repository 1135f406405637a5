import { defineTexts } from "../../i18n/language";

export const texts = defineTexts({
  en: {
    title: "Score sheet",
    deal: "Deal",
    total: "Total",
    next: "Continue",
    noneYet: "No deal has ended yet.",
  },
  es: {
    title: "Puntuación",
    deal: "Mano",
    total: "Total",
    next: "Continuar",
    noneYet: "Todavía no ha terminado ninguna mano.",
  },
});
