import { defineTexts } from "../i18n/language";

export const texts = defineTexts({
  en: {
    marked: "just arrived",
    hidden: "Hidden piece",
    peeked: "face down",
    locked: "locked",
    topOf: (count: number) => `top of ${count}`,
    turned: (degrees: number) => `turned ${degrees}°`,
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show the whole table",
  },
  es: {
    marked: "recién llegada",
    hidden: "Pieza oculta",
    peeked: "boca abajo",
    locked: "fijada",
    topOf: (count: number) => `la primera de ${count}`,
    turned: (degrees: number) => `girada ${degrees}°`,
    zoomIn: "Acercar",
    zoomOut: "Alejar",
    fit: "Ver toda la mesa",
  },
});
