/** What a module offers this seat on a piece, a zone or the table. Only the server can tell. */

import { signal } from "@preact/signals";
import type { Menu } from "../../protocol";
import type { Session } from "../../session/session";

/** With neither, it is the table. */
export interface Holder {
  piece?: string;
  zone?: string;
}

const MOST_KEPT = 50;

const pathOf = (holder: Holder) => `menu?${new URLSearchParams({ ...holder })}`;

export class Menus {
  private readonly known = signal(new Map<string, { menu: Menu; stamp: string }>());
  private readonly asking = new Map<string, Promise<void>>();

  constructor(private readonly session: Session) {}

  /** Returns the latest menu that is known, and asks again if the table has changed since. */
  of(holder: Holder): Menu | undefined {
    void this.refresh(holder);
    return this.known.value.get(this.keyOf(holder))?.menu;
  }

  /** Resolves when a menu is up to date or cannot be had. It is undefined if there is no wait. */
  refresh(holder: Holder): Promise<void> | undefined {
    const { view, online } = this.session;
    const [key, stamp] = [this.keyOf(holder), `${view.value.seq} ${online.value}`];
    if (!online.value || this.known.peek().get(key)?.stamp === stamp) return undefined;
    const request = this.asking.get(key) ?? this.fetch(holder, key, stamp);
    this.asking.set(key, request);
    return request;
  }

  /** One device may play several seats, and each has menus of its own. */
  private keyOf(holder: Holder): string {
    return `${this.session.view.value.you} ${pathOf(holder)}`;
  }

  private async fetch(holder: Holder, key: string, stamp: string) {
    // The piece may have gone meanwhile. The table's own actions are offered all the same.
    const menu = await this.session.get<Menu>(pathOf(holder)).catch(() => undefined);
    this.asking.delete(key);
    const known = [...this.known.peek()];
    const kept = { menu: menu ?? this.known.peek().get(key)?.menu ?? {}, stamp };
    const others = known.filter(([other]) => other !== key).slice(-MOST_KEPT);
    this.known.value = new Map([...others, [key, kept]]);
  }
}
