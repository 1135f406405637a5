import { defineTexts } from "../i18n/language";

export const texts = defineTexts({
  en: {
    tools: "Tools",
    overview: "How the game stands",
    news: "What just happened",
    pad: "Enter what happened",
    undo: "Undo the last entry",
    undone: "The last entry is undone.",
    edited: "The position is corrected.",
    kept: (count: number) =>
      count === 1 ? "1 tap is kept, to send." : `${count} taps are kept, to send.`,
    refused: (what: string) => `Not entered: ${what}`,
    dismiss: "Understood",
    correction: "A correction",
    aTap: "A tap",
    whatCame: (names: string) => (names ? `What came up for ${names}?` : "What came up?"),
    cardsOf: (name: string, count: number) =>
      `Tap the cards of ${name}${count ? `: ${count} so far` : ""}.`,
    whatMove: (names: string) => `What is the move of ${names}?`,
    waitingFor: (names: string) => (names ? `Waiting for ${names}…` : ""),
    hostEnters: "Waiting for the host to enter the cards…",
    needsDealer:
      "The AI's cards do not follow from those entered. If one is wrong, undo it. Otherwise somebody who is not playing must enter them: move the host role to their device, from the menu.",

    another: "Choose another",
    from: (place: string) => `From ${place}…`,
    dieOf: (number: number, count: number) => `Die ${number} of ${count}`,

    aloud: "Aloud",
    willSpeak: "I will say what to move for the AI.",

    phones: "Phones",
    phonesHelp: "Scan this on another phone to see your own sheet, or to make it the scoreboard.",
    whichRole: "What should this screen show?",
    wholeTable: "Whole table",
    scoreboard: "Scoreboard",

    search: "Search the rules and cards",
    found: (count: number) => (count ? `Found: ${count}` : "Nothing found. Try a single word."),

    correct: "Correct",
    correctTitle: "Match the real table",
    correctHelp: "Tap a piece to move, change or remove it.",
    save: "Save",
    add: "Add…",
    addTo: (zone: string) => `Add to ${zone}`,
    hidden: (count: number) => `${count} hidden`,
    moveTo: "Move it to",
    less: "Less",
    more: "More",
    remove: "Remove it",
  },
  es: {
    tools: "Herramientas",
    overview: "Cómo va la partida",
    news: "Lo último",
    pad: "Anota lo que ha pasado",
    undo: "Deshacer lo último",
    undone: "Se ha deshecho lo último.",
    edited: "Se ha corregido la posición.",
    kept: (count) =>
      count === 1 ? "1 toque guardado, por enviar." : `${count} toques guardados, por enviar.`,
    refused: (what) => `Sin anotar: ${what}`,
    dismiss: "Entendido",
    correction: "Una corrección",
    aTap: "Un toque",
    whatCame: (names) => (names ? `¿Qué ha salido para ${names}?` : "¿Qué ha salido?"),
    cardsOf: (name, count) => `Toca las cartas de ${name}${count ? `: van ${count}` : ""}.`,
    whatMove: (names) => `¿Cuál es la jugada de ${names}?`,
    waitingFor: (names) => (names ? `Esperando a ${names}…` : ""),
    hostEnters: "Esperando a que el anfitrión anote las cartas…",
    needsDealer:
      "Las cartas de la IA no se deducen de las anotadas. Si hay alguna mal, deshazla. Si no, debe anotarlas alguien que no juegue: pasa el papel de anfitrión a su dispositivo, desde el menú.",

    another: "Elegir otra",
    from: (place) => `Desde ${place}…`,
    dieOf: (number, count) => `Dado ${number} de ${count}`,

    aloud: "Voz",
    willSpeak: "Diré qué hay que mover por la IA.",

    phones: "Móviles",
    phonesHelp: "Escanéalo con otro móvil para ver tu propia hoja, o para usarlo de marcador.",
    whichRole: "¿Qué debe mostrar esta pantalla?",
    wholeTable: "Toda la mesa",
    scoreboard: "Marcador",

    search: "Buscar en reglas y cartas",
    found: (count) =>
      count ? `Resultados: ${count}` : "No hay nada. Prueba con una sola palabra.",

    correct: "Corregir",
    correctTitle: "Como en la mesa real",
    correctHelp: "Toca una pieza para moverla, cambiarla o quitarla.",
    save: "Guardar",
    add: "Añadir…",
    addTo: (zone) => `Añadir a ${zone}`,
    hidden: (count) => `${count} sin ver`,
    moveTo: "Moverla a",
    less: "Menos",
    more: "Más",
    remove: "Quitarla",
  },
});
