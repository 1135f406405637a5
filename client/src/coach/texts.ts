import { defineTexts, language } from "../i18n/language";

export const texts = defineTexts({
  en: {
    thinking: "Weighing your choices…",
    best: "Best",
    chanceHelp: "Your chance of winning after each choice. Pick one to play it.",
    scoreHelp: "Your choices, best first. Pick one to play it.",
    after: (steps: string[]) => `Then: ${steps.join(" · ")}`,
    showAll: (count: number) => `Show all ${count}`,
    seenByAll: "The others can see that you took a hint.",
    noAdvice: "The AI could not work this out.",
    reviewing: "Going over every decision. This takes a few seconds…",
    chances: "Chance of winning, from the first move to the last",
    roughChances: "A rough guess at who was winning, from the first move to the last",
    whose: "Whose game",
    account: "Luck and skill",
    start: "Chance at the start",
    own: "Own decisions",
    gifts: "Rivals' slips",
    luck: "Luck",
    result: "Result",
    agreed: (agreed: number, all: number) =>
      `The AI found nothing better in ${agreed} of ${all} decisions.`,
    scoreCost: (cost: string) => `In all, the others cost about ${cost}.`,
    points: (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "point" : "points"}`,
    partial: "The game was too long to judge its last decisions.",
    costliest: "Costliest decisions",
    noMistakes: "No decision cost much. Well played.",
    played: "Played",
    better: "Better",
    watch: "See it in the replay",
  },
  es: {
    thinking: "Sopesando tus opciones…",
    best: "La mejor",
    chanceHelp: "Tu probabilidad de ganar tras cada opción. Elige una para jugarla.",
    scoreHelp: "Tus opciones, de mejor a peor. Elige una para jugarla.",
    after: (steps) => `Después: ${steps.join(" · ")}`,
    showAll: (count) => `Ver las ${count}`,
    seenByAll: "Los demás ven que has pedido una pista.",
    noAdvice: "La IA no ha podido calcularlo.",
    reviewing: "Repasando cada decisión. Tarda unos segundos…",
    chances: "Probabilidad de ganar, de la primera jugada a la última",
    roughChances: "Quién iba ganando, a ojo, de la primera jugada a la última",
    whose: "Partida de",
    account: "Suerte y acierto",
    start: "Probabilidad inicial",
    own: "Decisiones propias",
    gifts: "Fallos de los rivales",
    luck: "Suerte",
    result: "Resultado",
    agreed: (agreed, all) => `La IA no encuentra nada mejor en ${agreed} de ${all} decisiones.`,
    scoreCost: (cost) => `Las demás costaron en total cerca de ${cost}.`,
    points: (count) => `${count.toLocaleString("es")} ${count === 1 ? "punto" : "puntos"}`,
    partial: "La partida es tan larga que sus últimas decisiones quedan sin juzgar.",
    costliest: "Las decisiones más caras",
    noMistakes: "Ninguna decisión costó mucho. Bien jugado.",
    played: "Se jugó",
    better: "Mejor",
    watch: "Verlo en la repetición",
  },
});

export function percent(share: number, digits = 1, signed = false): string {
  return share
    .toLocaleString(language.value, {
      style: "percent",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: signed ? "exceptZero" : "auto",
    })
    .replace("-", "−");
}
