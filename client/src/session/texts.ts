import { defineTexts } from "../i18n/language";

/** Refusals by their code. */
export const texts = defineTexts({
  en: {
    other: (cause: string) => cause.charAt(0).toUpperCase() + cause.slice(1),
    gameFailed: (game: string) =>
      `The rules of ${game} have failed. Your game is saved; whoever runs the server can see why in its log.`,
    gameMissing: (game: string) =>
      `The game ${game} is not installed on this server. This table will open once it is installed again.`,
    reasons: {
      "room.out.removed": "The host has removed you from this table.",
      "room.out.new-password": "The host has set a new password. Enter it to go on watching.",
      "room.out.dismissed": "The host has sent the spectators away.",
    },
    codes: {
      removed: "The host has removed you from this table.",
      closed: "The host has closed this table to newcomers.",
      "host-decides": "That chair has been played. Watch the game, and ask the host for it.",
      "too-many-requests": "The host must first answer those who have already asked.",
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
      over: "The game is over.",
      started: "The game has already started.",
      "proposal-open": "Another proposal must be answered first.",
      held: "Somebody else is holding that piece.",
      damaged: "This table's record is damaged, and it cannot be opened.",
      "too-large": "That is too large to send.",
      "rate-limited": "Too many tries. Wait a moment.",
      storage: "The server cannot save just now. Nothing is lost.",
      busy: "The server is busy just now. Try again shortly.",
      full: "The server has no room for another table just now. Try again later.",
    },
  },
  es: {
    other: (cause) => `No se ha podido: ${cause}`,
    gameFailed: (game) =>
      `Han fallado las reglas de ${game}. La partida está guardada; quien administra el servidor puede ver la causa en su registro.`,
    gameMissing: (game) =>
      `El juego ${game} no está instalado en este servidor. Esta mesa se abrirá cuando lo vuelvan a instalar.`,
    reasons: {
      "room.out.removed": "El anfitrión te ha quitado de esta mesa.",
      "room.out.new-password":
        "El anfitrión ha puesto una contraseña nueva. Escríbela para seguir mirando.",
      "room.out.dismissed": "El anfitrión ha despedido al público.",
    },
    codes: {
      removed: "El anfitrión te ha quitado de esta mesa.",
      closed: "El anfitrión ha cerrado esta mesa a gente nueva.",
      "host-decides": "Esa silla ya se ha jugado. Entra a mirar y pídesela al anfitrión.",
      "too-many-requests": "El anfitrión tiene que responder antes a quienes ya han pedido silla.",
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
      over: "La partida ha terminado.",
      started: "La partida ya ha empezado.",
      "proposal-open": "Antes hay que responder a otra propuesta.",
      held: "Otra persona tiene esa pieza en la mano.",
      damaged: "El registro de esta mesa está dañado y no se puede abrir.",
      "too-large": "Es demasiado grande para enviarlo.",
      "rate-limited": "Demasiados intentos. Espera un momento.",
      storage: "El servidor no puede guardar ahora mismo. No se ha perdido nada.",
      busy: "El servidor está ocupado. Vuelve a intentarlo en un momento.",
      full: "Ahora mismo no caben más mesas en el servidor. Inténtalo más tarde.",
    },
  },
});
