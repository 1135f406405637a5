import { defineTexts } from "../i18n/language";

/** Refusals by their code. */
export const texts = defineTexts({
  en: {
    other: (cause: string) => cause.charAt(0).toUpperCase() + cause.slice(1),
    codes: {
      network: "The server cannot be reached. Check your connection.",
      "bad-token": "That seat is no longer yours: it was moved or freed.",
      forbidden: "You are not allowed to do that at this table.",
      "wrong-password": "That is not the password.",
      muted: "The host has muted the chat.",
      "not-found": "There is no such table. It may have been deleted.",
      stale: "The game had already moved on, so that was not played.",
      "illegal-step": "That move is not allowed now.",
      "seat-taken": "Somebody has just taken that chair.",
      "not-started": "The game has not started yet.",
      paused: "The game is paused.",
      held: "Somebody else is holding that piece.",
      damaged: "This table's record is damaged, and it cannot be opened.",
      "too-large": "That is too large to send.",
      "rate-limited": "Too many tries. Wait a moment.",
      storage: "The server cannot save just now. Nothing is lost.",
      busy: "The server is full just now. Try again shortly.",
    },
  },
  es: {
    other: (cause) => `No se ha podido: ${cause}`,
    codes: {
      network: "No hay conexión con el servidor. Comprueba tu red.",
      "bad-token": "Ese asiento ya no es tuyo: se ha trasladado o ha quedado libre.",
      forbidden: "No tienes permiso para hacer eso en esta mesa.",
      "wrong-password": "Esa no es la contraseña.",
      muted: "El anfitrión ha silenciado el chat.",
      "not-found": "Esa mesa no existe. Puede que la hayan borrado.",
      stale: "La partida ya había avanzado, así que esa jugada no se ha hecho.",
      "illegal-step": "Esa jugada no vale ahora.",
      "seat-taken": "Alguien acaba de ocupar esa silla.",
      "not-started": "La partida aún no ha empezado.",
      paused: "La partida está en pausa.",
      held: "Otra persona tiene esa pieza en la mano.",
      damaged: "El registro de esta mesa está dañado y no se puede abrir.",
      "too-large": "Es demasiado grande para enviarlo.",
      "rate-limited": "Demasiados intentos. Espera un momento.",
      storage: "El servidor no puede guardar ahora mismo. No se ha perdido nada.",
      busy: "El servidor está lleno. Vuelve a intentarlo dentro de un rato.",
    },
  },
});
