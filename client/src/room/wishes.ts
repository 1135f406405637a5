/** What a proposal asks for, in words. */

import { defineTexts, listOf } from "../i18n/language";
import { describeOptions } from "../options/describe";
import { reachOf, sharesOf, total } from "../play/undo";
import type { Proposal } from "../protocol/table";
import type { Session } from "../session/session";
import { useRequest } from "../session/useRequest";

const texts = defineTexts({
  en: {
    amend: (name: string, change: string) => `${name} proposes a change. ${change}.`,
    undo: (name: string) => `${name} asks to undo.`,
    undoOne: (name: string) => `${name} asks to undo their last move.`,
    undoMany: (name: string, count: number, shares: string) =>
      `${name} asks to undo ${count} moves: ${shares}.`,
    redo: (name: string) => `${name} asks to restore what was undone.`,
    reset: (name: string) => `${name} asks to start the game again.`,
    free: (name: string) => `${name} asks to switch the rules off, so that any piece can be moved.`,
    reread: (name: string) => `${name} asks to go on from the pieces as they now lie.`,
    edit: (name: string) => `${name} asks to correct the position.`,
    reopens: "The result may change.",
  },
  es: {
    amend: (name, change) => `${name} propone un cambio. ${change}.`,
    undo: (name) => `${name} pide deshacer.`,
    undoOne: (name) => `${name} pide deshacer su última jugada.`,
    undoMany: (name, count, shares) => `${name} pide deshacer ${count} jugadas: ${shares}.`,
    redo: (name) => `${name} pide rehacer lo que se deshizo.`,
    reset: (name) => `${name} pide empezar la partida de nuevo.`,
    free: (name) => `${name} pide quitar las reglas, para poder mover cualquier pieza.`,
    reread: (name) => `${name} pide seguir desde las piezas tal como están.`,
    edit: (name) => `${name} pide corregir la posición.`,
    reopens: "El resultado puede cambiar.",
  },
});

export function useWish(session: Session, { id, seat, command }: Proposal): string {
  const { seq, winners } = session.view.value;
  // AI seats play on while people make up their minds, and their moves would go too.
  const count = async () => (command.type === "undo" ? reachOf(session) : null);
  const { value: moves } = useRequest(count, [id, seq]);
  const [t, name] = [texts(), session.nameOf(seat)];
  const final = (wish: string) => `${wish} ${t.reopens}`;
  switch (command.type) {
    case "amend":
      return t.amend(name, listOf(describeOptions(session.module, command.options)));
    case "undo": {
      const many = moves && total(moves) > 1;
      const few = moves ? t.undoOne(name) : t.undo(name);
      const wish = many ? t.undoMany(name, total(moves), sharesOf(moves, session)) : few;
      return winners.length ? final(wish) : wish;
    }
    case "redo":
      return winners.length ? final(t.redo(name)) : t.redo(name);
    case "reset":
    case "edit":
      return final(t[command.type](name));
    default:
      return final(
        t[command.type === "level" && command.level === "free" ? "free" : "reread"](name),
      );
  }
}
