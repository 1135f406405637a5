/** The designs on which this browser is working, kept at every change. */

import { texts } from "texts:editor";
import { batch, type Signal, signal } from "@preact/signals";
import { keysUnder, read, watch, write } from "../browser/storage";
import type { Design } from "../protocol";
import { randomId } from "../session/random";
import { toast } from "../ui/toast";
import { forgetPictures } from "./pictures";

const FOLDER = "drafts.";
const MOST_UNDONE = 200;
const DAY_MS = 24 * 3600 * 1000;

/** The installed module of which saving makes a new version, as the draft last saw it. */
export interface Origin {
  module?: string;
  revision?: string;
}

export interface Stored extends Origin {
  id: string;
  design: Design;
  /** It holds work that is in no module. */
  unsaved: boolean;
  updated: number;
}

export function newDraft(design: Design, origin: Origin = {}, id = randomId(6)): string {
  const stored: Stored = { id, design, ...origin, unsaved: false, updated: Date.now() };
  write(FOLDER + id, stored);
  opened.set(id, new Draft(stored));
  return id;
}

/** Returns those with unsaved work, the latest first. The others are dropped after a day. */
export function unsavedDrafts(): Stored[] {
  const all = keysUnder(FOLDER).flatMap((key) => read<Stored | null>(key, null) ?? []);
  for (const { id, unsaved, updated } of all) {
    if (!unsaved && updated < Date.now() - DAY_MS) discardDraft(id);
  }
  return all.filter(({ unsaved }) => unsaved).sort((a, b) => b.updated - a.updated);
}

export function discardDraft(id: string): void {
  write(FOLDER + id, null);
  opened.delete(id);
  forgetPictures(id).catch(reportError);
}

/** A draft's undo outlasts a visit to a trial table. */
const opened = new Map<string, Draft>();

export function openDraft(id: string): Draft | undefined {
  const stored = read<Stored | null>(FOLDER + id, null);
  if (stored && !opened.has(id)) opened.set(id, new Draft(stored));
  return opened.get(id);
}

watch(FOLDER, (key) => opened.get(key.slice(FOLDER.length))?.follow(read(key, null)));

export class Draft {
  readonly id: string;
  readonly stored: Signal<Stored>;
  readonly past = signal<Design[]>([]);
  readonly future = signal<Design[]>([]);
  private lastField: unknown;

  constructor(stored: Stored) {
    this.id = stored.id;
    this.stored = signal(stored);
  }

  get design(): Design {
    return this.stored.value.design;
  }

  /** Changes in a row to one `field` are undone together, as typing is. */
  change(design: Design, field: unknown = typedIn()): void {
    if (JSON.stringify(design) === JSON.stringify(this.design)) return;
    const goesOn = field && field === this.lastField;
    this.go(design, goesOn ? this.past.value : [...this.past.value, this.design], []);
    this.lastField = field;
  }

  undo(): void {
    const design = this.past.value.at(-1);
    if (design) this.go(design, this.past.value.slice(0, -1), [this.design, ...this.future.value]);
  }

  redo(): void {
    const [design, ...future] = this.future.value;
    if (design) this.go(design, [...this.past.value, this.design], future);
  }

  markSaved(design: Design, { module, revision }: Origin): void {
    this.keep({ module, revision, unsaved: design !== this.design });
  }

  /** Takes over what another tab has done, which can then be undone here. */
  follow(stored: Stored | null): void {
    if (!stored) return;
    if (JSON.stringify(stored.design) !== JSON.stringify(this.design))
      this.past.value = [...this.past.value, this.design];
    this.stored.value = stored;
  }

  private go(design: Design, past: Design[], future: Design[]): void {
    this.lastField = undefined;
    batch(() => {
      this.past.value = past.slice(-MOST_UNDONE);
      this.future.value = future;
      this.keep({ design, unsaved: true });
    });
  }

  private keep(changes: Partial<Stored>): void {
    const stored = { ...this.stored.value, ...changes, updated: Date.now() };
    this.stored.value = stored;
    if (!write(FOLDER + this.id, stored) && stored.unsaved) toast(texts().notKept, "error");
  }
}

function typedIn(): Element | undefined {
  const field = document.activeElement;
  return field?.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])")
    ? field
    : undefined;
}
