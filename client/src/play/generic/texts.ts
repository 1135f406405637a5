import { defineTexts } from "../../i18n/language";

export const texts = defineTexts({
  en: {
    pickLit: "Your turn: tap or drag a lit piece.",
    pickTarget: "Now choose where it goes.",
    confirmOrNot: "Confirm, or change your mind.",
    takeBack: "Take back",
    scores: "Scores",
    tipMoving: "The pieces that you can move are lit. Tap one, or drag it to where it goes.",
  },
  es: {
    pickLit: "Te toca: pulsa o arrastra una pieza iluminada.",
    pickTarget: "Ahora elige adónde va.",
    confirmOrNot: "Confirma, o cambia de idea.",
    takeBack: "Retroceder",
    scores: "Puntos",
    tipMoving: "Las piezas que puedes mover están iluminadas. Pulsa una, o arrástrala a su sitio.",
  },
});
