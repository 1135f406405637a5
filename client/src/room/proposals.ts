/** What a proposal asks for, in words. */

import { texts } from "texts:proposals";
import { listOf } from "../i18n/language";
import { describeOptions } from "../options/describe";
import { reachOf, sharesOf, total } from "../play/undo";
import type { Proposal } from "../protocol";
import type { Session } from "../session/session";
import { useRequest } from "../session/useRequest";

export function useWish(session: Session, { id, seat, command }: Proposal): string {
  const { seq, winners } = session.view.value;
  // AI seats play on while people make up their minds, and their moves would go too.
  const count = async () => (command.type === "undo" ? reachOf(session) : null);
  const { value: moves } = useRequest(count, [id, seq]);
  const [t, name] = [texts(), session.nameOf(seat)];
  const final = (wish: string) => `${wish} ${t.reopens}`;
  switch (command.type) {
    case "amend":
      return t.amend({ name, change: listOf(describeOptions(session.module, command.options)) });
    case "undo": {
      const many = moves && total(moves) > 1;
      const few = moves ? t.undoOne({ name }) : t.undo({ name });
      const wish = many
        ? t.undoMany({ name, count: total(moves), shares: sharesOf(moves, session) })
        : few;
      return winners.length ? final(wish) : wish;
    }
    case "redo":
      return winners.length ? final(t.redo({ name })) : t.redo({ name });
    case "reset":
    case "edit":
      return final(t[command.type]({ name }));
    case "score":
    case "pad":
      return t.rescore({ name });
    default:
      return final(
        t[command.type === "level" && command.level === "free" ? "free" : "reread"]({ name }),
      );
  }
}
