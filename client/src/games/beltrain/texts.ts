import { defineTexts, language } from "../../i18n/language";

const either = (rolls: number[]) =>
  new Intl.ListFormat(language.value, { type: "disjunction" }).format(rolls.map(String));

export const texts = defineTexts({
  en: {
    round: (round: number, limit: number | null) => `Round ${round}${limit ? `/${limit}` : ""}`,
    order: "Order of play",
    rivals: "Rivals",
    row: "The row",
    front: "front",
    bank: "Bank",
    titles: "Titles",
    deck: "Deck",
    discards: "Discards",
    forSale: "For sale",
    noCards: "No cards.",
    noTokens: "No tokens.",
    out: "Out",
    trainAt: (place: number) => (place ? `Train on card ${place}.` : "Train at the start."),
    runs: (titles: string) => `Operative companies: ${titles}.`,
    pendingRoute: (title: string, stops: string) => `${title} has goods to deliver to ${stops}.`,
    customsHeld: (count: number) => `Customs cards: ${count}.`,
    landings: "Where each roll ends",
    landsOn: (rolls: number[], place: number) => `A ${either(rolls)} ends on card ${place}.`,
    worth: (value: number) => `It is worth ${value} now.`,
    ownedBy: (name: string, operative: boolean) =>
      `Owner: ${name}${operative ? "" : ", still pending, so there is no rent"}.`,
    awaited: "You have goods for this station.",
    arrange: "Drag the new cards, or tap two to swap.",
    yoursToLay: "Arrange",
    layThese: "Lay in this order",
    layForMe: "Choose for me",
    youHold: "You hold",
    route: "Route:",
    operativeAtOnce: "Operative at once!",
    refund: "Take 4 tokens for it",
    turnsPassed: (count: number) => `${count} ${count === 1 ? "roll" : "rolls"}.`,
    yourBalance: (changes: string) => `You: ${changes}.`,
    moreInLog: (count: number) => `The log has ${count} more of note.`,
    tips: {
      goal: "Gather 3 tokens of a colour, buy a station of that colour, and deliver its goods. Tap any card to see what it does.",
      roll: "The dice above the cards show where each roll would take you. Trains rebound at the ends of the row.",
      sweep:
        "The last train lays the new cards, and then rolls first. Put what you need where many of your dice land.",
      buy: "A company must deliver its route before it counts. The fewer crates on the button, the sooner it will.",
      route:
        "To deliver a crate, stop at the station with its shape and number. A crate marks that station when it is in the row.",
      signal:
        "A signal stops you if you hold a token or a title of either of its colours. That is why several dice share a card.",
      broke:
        "You have no tokens. A tunnel or a rent would cost you a company or, with none, the game.",
      pace: "Most turns need no decision. “Roll for me” plays them for you, and “Skip ahead” goes straight to your next choice.",
    },
  },
  es: {
    round: (round, limit) => `Ronda ${round}${limit ? `/${limit}` : ""}`,
    order: "Orden de juego",
    rivals: "Rivales",
    row: "El recorrido",
    front: "frente",
    bank: "Banca",
    titles: "Títulos",
    deck: "Mazo",
    discards: "Descartes",
    forSale: "En venta",
    noCards: "No hay cartas.",
    noTokens: "Sin fichas.",
    out: "Fuera",
    trainAt: (place) => (place ? `Tren en la carta ${place}.` : "Tren en la salida."),
    runs: (titles) => `Compañías operativas: ${titles}.`,
    pendingRoute: (title, stops) => `La compañía ${title} debe entregar mercancías en ${stops}.`,
    customsHeld: (count) => `Cartas de aduana: ${count}.`,
    landings: "Dónde acaba cada tirada",
    landsOn: (rolls, place) => `Con un ${either(rolls)} paras en la carta ${place}.`,
    worth: (value) => `Ahora vale ${value}.`,
    ownedBy: (name, operative) =>
      `Es de ${name}${operative ? "" : ", pero sigue pendiente y no cobra peaje"}.`,
    awaited: "Llevas mercancías para esta estación.",
    arrange: "Arrastra las cartas nuevas o toca dos.",
    yoursToLay: "Ordena",
    layThese: "Colocar así",
    layForMe: "Elige por mí",
    youHold: "Tienes",
    route: "Ruta:",
    operativeAtOnce: "¡Operativa al momento!",
    refund: "Recibes 4 fichas",
    turnsPassed: (count) => `${count} ${count === 1 ? "tirada" : "tiradas"}.`,
    yourBalance: (changes) => `Tú: ${changes}.`,
    moreInLog: (count) => `Otras novedades en el historial: ${count}.`,
    tips: {
      goal: "Reúne 3 fichas de un color, compra una estación de ese color y entrega sus mercancías. Toca una carta para ver qué hace.",
      roll: "Los dados sobre las cartas indican adónde te lleva cada tirada. Los trenes rebotan en los extremos.",
      sweep:
        "El último tren coloca las cartas nuevas y tira primero. Pon lo que necesites donde caigan más dados.",
      buy: "Una compañía solo cuenta cuando ha entregado su ruta. Cuantas menos cajas veas en el botón, antes lo hará.",
      route:
        "Para entregar una caja, para en la estación con su forma y su número. Cuando salga, la verás marcada con una caja.",
      signal:
        "Un semáforo te detiene si tienes una ficha o un título de uno de sus colores. Por eso varios dados comparten carta.",
      broke:
        "No tienes fichas. Un túnel o un peaje te costaría una compañía o, si no tienes, la partida.",
      pace: "En muchos turnos no hay nada que decidir. «Tira por mí» los juega solos y «Adelantar» va directo a tu próxima decisión.",
    },
  },
});
