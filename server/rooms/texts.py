"""The words for the room's news, in English and Spanish."""

_NEWS = {
    "chat": ("{seat:seat}: {text}", "{seat:seat}: {text}"),
    "chat.spectator": ("A spectator: {text}", "Alguien del público: {text}"),
    "joined": ("{seat:seat} sits down.", "{seat:seat} se sienta a la mesa."),
    "joined.you": ("You sit down.", "Te sientas a la mesa."),
    "renamed": (
        "Seat {number} is now called {name}.",
        "El asiento {number} ahora se llama {name}.",
    ),
    "left": ("{seat:seat} leaves the chair.", "{seat:seat} deja su silla."),
    "removed": (
        "The host removes {seat:seat} from the table.",
        "El anfitrión quita de la mesa a {seat:seat}.",
    ),
    "seat.open": ("Seat {number} is open.", "El asiento {number} queda libre."),
    "seat.ai": ("An AI takes seat {number}.", "Una IA ocupa el asiento {number}."),
    "seat.removed": ("Seat {number} is taken away.", "Se retira el asiento {number}."),
    "started": ("The game begins.", "Empieza la partida."),
    "abridged": (
        "The game was too long for one file, so its first moves are left out.",
        "La partida no cabía en un archivo, así que faltan sus primeras jugadas.",
    ),
    "continued": ("This game goes on from another table.", "Esta partida viene de otra mesa."),
    "succeeded": ("Play goes on at a new table.", "El juego sigue en una mesa nueva."),
    "deserted": (
        "Time has run out on everybody, so the game waits for somebody to come back.",
        "A todos se les acabó el tiempo: la partida espera a que vuelva alguien.",
    ),
    "paused": ("The host pauses the game.", "El anfitrión pausa la partida."),
    "resumed": ("The game goes on.", "La partida continúa."),
    "failed": (
        "The rules of {game} have failed, and the game cannot go on by itself.",
        "Han fallado las reglas de {game} y la partida no puede seguir sola.",
    ),
    "idle": (
        "The game has played itself for a long time, and waits to be resumed.",
        "La partida lleva mucho jugándose sola y espera a que alguien la reanude.",
    ),
    "lent": ("{seat:seat} lends the chair to an AI.", "{seat:seat} presta su asiento a una IA."),
    "lent.you": ("You lend your chair to an AI.", "Prestas tu asiento a una IA."),
    "back": ("{seat:seat} is back.", "{seat:seat} ha vuelto."),
    "back.you": ("You take your chair back.", "Recuperas tu asiento."),
    "late": (
        "{seat:seat} ran out of time, so an AI stands in.",
        "A {seat:seat} se le acabó el tiempo: una IA juega en su lugar.",
    ),
    "late.you": (
        "You ran out of time, so an AI stands in until you take your chair back.",
        "Se te acabó el tiempo: una IA juega por ti hasta que recuperes tu asiento.",
    ),
    "resigned": (
        "{seat:seat} resigns, and an AI takes the chair.",
        "{seat:seat} abandona y una IA ocupa su asiento.",
    ),
    "host": ("{seat:seat} is now the host.", "{seat:seat} dirige ahora la mesa."),
    "host.you": ("You are now the host.", "Ahora diriges tú la mesa."),
    "host.reissued": (
        "The server's operator has issued a new key for the host.",
        "Quien administra el servidor ha dado una clave nueva al anfitrión.",
    ),
    "proposed.undo": ("{seat:seat} asks to undo.", "{seat:seat} pide deshacer."),
    "proposed.undo.you": ("You ask to undo.", "Pides deshacer."),
    "proposed.redo": ("{seat:seat} asks to redo.", "{seat:seat} pide rehacer."),
    "proposed.redo.you": ("You ask to redo.", "Pides rehacer."),
    "proposed.reopen": (
        "{seat:seat} asks to change the finished game.",
        "{seat:seat} pide cambiar la partida terminada.",
    ),
    "proposed.reopen.you": (
        "You ask to change the finished game.",
        "Pides cambiar la partida terminada.",
    ),
    "proposed.amend": (
        "{seat:seat} proposes to change the options.",
        "{seat:seat} propone cambiar las opciones.",
    ),
    "proposed.amend.you": ("You propose to change the options.", "Propones cambiar las opciones."),
    "agreed": ("{seat:seat} agrees.", "{seat:seat} acepta."),
    "agreed.you": ("You agree.", "Aceptas."),
    "declined": ("{seat:seat} says no.", "{seat:seat} dice que no."),
    "declined.you": ("You say no.", "Dices que no."),
    "withdrawn": ("The proposal is withdrawn.", "Se retira la propuesta."),
    "lapsed": ("The proposal no longer applies.", "La propuesta queda sin efecto."),
    "public.on": (
        "The table is now listed in the lobby.",
        "La mesa aparece ahora en el vestíbulo.",
    ),
    "public.off": ("The table is now unlisted.", "La mesa ya no aparece en el vestíbulo."),
    "password.on": ("The table has a new password.", "La mesa tiene una contraseña nueva."),
    "password.off": ("The table no longer has a password.", "La mesa ya no tiene contraseña."),
    "closed.on": ("The table is closed to newcomers.", "La mesa se cierra a gente nueva."),
    "closed.off": ("The table is open to newcomers.", "La mesa se abre a gente nueva."),
    "readmitted": (
        "The people who were removed may come back.",
        "Las personas que fueron quitadas pueden volver.",
    ),
    "dismissed": ("The host sends the spectators away.", "El anfitrión despide al público."),
    "muted.on": ("The host mutes the chat.", "El anfitrión silencia el chat."),
    "muted.off": ("The chat is open again.", "El chat vuelve a estar abierto."),
    "hint": ("{seat:seat} takes a hint.", "{seat:seat} pide una pista."),
    "hint.you": ("You take a hint.", "Pides una pista."),
    "hints.on": ("Hints are allowed.", "Se permiten las pistas."),
    "hints.off": ("Hints are switched off.", "Se desactivan las pistas."),
    "turn_seconds.on": ("Turns now have a time limit.", "Los turnos tienen ahora tiempo límite."),
    "turn_seconds.off": ("Turns have no time limit.", "Los turnos no tienen tiempo límite."),
}

TEXTS = {
    language: {f"room.{key}": words[column] for key, words in _NEWS.items()}
    for column, language in enumerate(("en", "es"))
}
