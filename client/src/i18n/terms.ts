/** Words that the lobby and the room share. */

import type { ModuleSummary } from "../protocol/module";
import type { Seat } from "../protocol/table";
import { defineTexts, language, localise } from "./language";

export const terms = defineTexts({
  en: {
    host: "Host",
    player: (number: number) => `Player ${number}`,
    robot: (number: number) => `AI ${number}`,
    ai: (level: string) => `AI, ${level}`,
    strengths: { easy: "easy", normal: "normal", hard: "hard", random: "random" },
    chair: (number: number) => `Chair ${number}`,
    yourName: "Your name",
    yourTurn: "Your turn",
    password: "Password",
    rules: "Rules",
    lobby: "Back to the lobby",
    level: "Who keeps the rules",
    levels: { enforce: "Enforce", assist: "Assist", free: "Free" },
    levelHelp: {
      enforce: "Tapete runs the game. Only legal moves are possible.",
      assist: "Move anything. The rules watch, help, and flag mistakes.",
      free: "Just a table and its pieces. You keep the rules.",
    },
  },
  es: {
    host: "Anfitrión",
    player: (number) => `Jugador ${number}`,
    robot: (number) => `IA ${number}`,
    ai: (level) => `IA, ${level}`,
    strengths: { easy: "fácil", normal: "normal", hard: "difícil", random: "al azar" },
    chair: (number) => `Silla ${number}`,
    yourName: "Tu nombre",
    yourTurn: "Te toca",
    password: "Contraseña",
    rules: "Reglas",
    lobby: "Volver al inicio",
    level: "Quién lleva las reglas",
    levels: { enforce: "Automático", assist: "Asistido", free: "Libre" },
    levelHelp: {
      enforce: "Tapete lleva la partida. Solo valen las jugadas legales.",
      assist: "Mueve lo que quieras. Las reglas vigilan, ayudan y avisan de los errores.",
      free: "Solo la mesa y sus piezas. Las reglas son cosa tuya.",
    },
  },
});

export function aiLabel(level: string): string {
  const strengths: Record<string, string> = terms().strengths;
  return terms().ai(strengths[level] ?? level);
}

/** The AI that takes a chair when nobody says which. */
export function usualAi({ ai }: ModuleSummary): string | undefined {
  return ai.includes("normal") ? "normal" : ai.at(-1);
}

export function titleOf(module: ModuleSummary): string {
  return localise(module.title) || module.name;
}

export function seatName(
  seats: Record<number, Pick<Seat, "name" | "kind">>,
  seat: number | null,
  module?: ModuleSummary,
): string {
  if (seat === null) return terms().host;
  const chair = seats[seat];
  const numbered = chair?.kind === "ai" ? terms().robot : terms().player;
  if (chair?.name) return isolated(chair.name);
  return localise(module?.seats.names[seat]) || numbered(seat + 1);
}

/** Keeps a right-to-left name from turning the sentence around it. */
export function isolated(name: string): string {
  const rightToLeft = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;
  return rightToLeft.test(name) ? `\u2068${name}\u2069` : name;
}

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Rounds to the largest unit that the time holds twice, or exactly once. */
function inUnits(seconds: number) {
  const fits = ([, size]: (typeof UNITS)[number]) => seconds >= 2 * size || seconds === size;
  const [unit, size] = UNITS.find(fits) ?? (["second", 1] as const);
  return { unit, count: Math.round(seconds / size) };
}

export function duration(seconds: number, unitDisplay: "short" | "long" = "long"): string {
  const { unit, count } = inUnits(seconds);
  return count.toLocaleString(language.value, { style: "unit", unit, unitDisplay });
}

export function ago(seconds: number): string {
  const { unit, count } = inUnits(seconds < 120 ? 0 : seconds);
  return new Intl.RelativeTimeFormat(language.value, { numeric: "auto" }).format(-count, unit);
}
