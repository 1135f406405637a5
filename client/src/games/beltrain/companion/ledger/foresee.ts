/**
 * The book as it will be once the kept entries are sent. This repeats what
 * `engine/games/beltrain/ledger/` does, and `test_foresight.py` holds the two together.
 */

import type { Command } from "../../../../protocol";
import {
  COLOURS,
  type Colour,
  colourOf,
  ownerOf,
  type Player,
  type Route,
  stopsOf,
  TITLES,
  titlesOf,
} from "../../game";
import { OUT } from "../editor/position";
import type { Book, Debt, Entry, Ruling } from "./book";

const PRICE = 3;
const MOST_GOODS = 3;
const REFUND = 4;
const REFUND_OF_A_COLOUR = 2;

const wealthOf = ({ tokens }: Player) => COLOURS.reduce((sum, colour) => sum + tokens[colour], 0);
const seatsIn = ({ players }: Book) => players.flatMap(({ out }, seat) => (out ? [] : [seat]));

export function foresee(stored: Book, kept: Command[]): Book {
  const entries: Entry[] = [];
  for (const command of kept) {
    if (command.type === "record") entries.push(command.entry as Entry);
    else if (command.type === "undo" && entries.length > 0) entries.pop();
    else if (["undo", "redo", "edit"].includes(command.type)) return { ...stored, unknown: true };
  }
  if (entries.length === 0) return stored;
  const book = structuredClone(stored);
  for (const entry of entries) {
    if (book.winners.length > 0) break;
    // Another phone has got there first, and the server will refuse this one.
    if (!isStillOpen(book, entry)) continue;
    record(book, entry);
    lookAhead(book, stored);
  }
  return book;
}

function isStillOpen(book: Book, entry: Entry): boolean {
  if (entry.type === "round") return true;
  if (entry.type === "tie") return book.tied.length > 0;
  if (book.players[entry.seat]?.out) return false;
  const ruling = "title" in entry ? book.rulings[entry.seat]?.[entry.title] : undefined;
  if (entry.type === "buy") return !!ruling?.may_buy;
  if (entry.type === "deliver") return !!ruling?.delivers;
  return entry.type !== "collect" || ruling?.landlord === null;
}

function record(book: Book, entry: Entry): void {
  const owing = book.owing;
  Object.assign(book, { owing: null, tied: [] });
  if (entry.type === "round") endRound(book, entry.trains);
  else if (entry.type === "tie") book.winners = entry.seats.toSorted();
  else recordForSeat(book, entry, owing);
}

function recordForSeat(
  book: Book,
  entry: Extract<Entry, { seat: number }>,
  owing: Book["owing"],
): void {
  const { seat } = entry;
  const player = book.players[seat];
  if (!player) return;
  const give = (to: Player | undefined, colour: string, count: number) => {
    if (to && book.counting) to.tokens[colour as Colour] += count;
  };
  const creditor = "creditor" in entry ? book.players[entry.creditor ?? -1] : undefined;
  if (entry.type === "deliver" || entry.type === "collect" || entry.type === "buy") {
    deliver(player, entry.title);
    if (hasEnded(book)) return;
  }
  switch (entry.type) {
    case "collect":
      give(player, colourOf(entry.title), book.income[colourOf(entry.title)][entry.tracks] ?? 0);
      break;
    case "buy":
      give(player, colourOf(entry.title), -PRICE);
      book.routes[entry.title] = routeOn(entry.row);
      setRoute(player, entry.title, routeOn(entry.row));
      break;
    case "take":
      if (owing?.seat === seat && refundOf(book, owing.debt.taken).length > 0) {
        book.owing = { seat, debt: { ...owing.debt, taken: [...owing.debt.taken, entry.colour] } };
      }
      give(player, entry.colour, 1);
      book.unstarted = book.unstarted.filter((each) => each !== seat);
      break;
    case "pay":
      for (const colour of entry.colours) {
        give(player, colour, -1);
        give(creditor, colour, 1);
        if (hasEnded(book)) return;
      }
      break;
    case "dissolve":
      if (!player.companies.includes(entry.title)) player.pending = null;
      player.companies = player.companies.filter((title) => title !== entry.title);
      book.owing = {
        seat,
        debt: { amount: entry.amount, creditor: entry.creditor, taken: [], fresh: false },
      };
      break;
    case "out":
      for (const colour of COLOURS) give(creditor, colour, player.tokens[colour]);
      book.players[seat] = structuredClone(OUT);
  }
  hasEnded(book);
}

function routeOn(row: string[]): Route {
  const symbols = row.flatMap((card) => card.split("-").slice(1));
  const goods = (colour: Colour) => symbols.filter((each) => each === colour).length;
  return Object.fromEntries(
    COLOURS.filter(goods).map((colour) => [colour, Math.min(goods(colour), MOST_GOODS)]),
  );
}

function setRoute(player: Player, company: string, route: Route): void {
  player.pending = stopsOf(route).length > 0 ? { company, route } : null;
  if (!player.pending) player.companies = [...player.companies, company].sort();
}

function deliver(player: Player, title: string): void {
  if (!player.pending || !stopsOf(player.pending.route).includes(title)) return;
  const { [colourOf(title)]: _, ...route } = player.pending.route;
  setRoute(player, player.pending.company, route);
}

function endRound(book: Book, trains: [seat: number, place: number][]): void {
  const limit = book.options.round_limit;
  if (limit === null || book.round < limit) {
    book.order = trains
      .toReversed()
      .sort((a, b) => a[1] - b[1])
      .map(([seat]) => seat);
    book.round += 1;
    return;
  }
  const most = (seats: number[], measure: (player: Player) => number) => {
    const of = (seat: number) => measure(book.players[seat] ?? OUT);
    return seats.filter((seat) => of(seat) === Math.max(...seats.map(of)));
  };
  const leaders = most(
    most(seatsIn(book), ({ companies }) => companies.length),
    wealthOf,
  );
  book[leaders.length > 1 && !book.counting ? "tied" : "winners"] = leaders;
}

/** Notes the winners, if there are any. */
function hasEnded(book: Book): boolean {
  const seats = seatsIn(book);
  const wins = (seat: number) => meetsGoal(book.options.goal, book.players[seat] ?? OUT);
  book.winners = seats.length === 1 ? seats : seats.filter(wins);
  if (book.winners.length > 0) book.owing = null;
  return book.winners.length > 0;
}

function meetsGoal(goal: string, { tokens, companies }: Player): boolean {
  const [kind, ...rest] = goal.split("-");
  const owns = (title: string) => companies.includes(title);
  if (kind === "children") return COLOURS.every((colour) => tokens[colour] > 0);
  if (kind === "colours") return new Set(companies.map(colourOf)).size >= Number(rest[0]);
  if (kind === "company") return owns(rest.join("-"));
  if (kind === "one")
    return COLOURS.some((colour) => [1, 2, 3].every((n) => owns(`${colour}-${n}`)));
  return kind === "number" && COLOURS.every((colour) => owns(`${colour}-1`));
}

/** Works out again the verdicts that the server sends in advance. */
function lookAhead(book: Book, stored: Book): void {
  const { players, values, owing } = book;
  for (const colour of COLOURS) {
    const held = (all: Player[]) => all.reduce((sum, { tokens }) => sum + tokens[colour], 0);
    book.bank[colour] = stored.bank[colour] + held(stored.players) - held(players);
    book.income[colour] = values.map((value) =>
      book.counting ? Math.min(value, book.bank[colour]) : value,
    );
  }
  book.rulings = players.map((player, seat) =>
    Object.fromEntries(TITLES.map((title) => [title, rulingOn(book, player, seat, title)])),
  );
  book.debts = players.map((player) =>
    values.map((_, less) => ["customs", ...remediesOf(player, { amount: less + 1 })]),
  );
  const takes = owing ? refundOf(book, owing.debt.taken).map((colour) => `take ${colour}`) : [];
  book.remedies =
    owing && takes.length === 0 ? remediesOf(players[owing.seat] ?? OUT, owing.debt) : takes;
}

function rulingOn(book: Book, player: Player, seat: number, title: string): Ruling {
  const owner = ownerOf(book, title);
  const stops = stopsOf(player.pending?.route);
  const delivers = stops.includes(title);
  const completes = delivers && stops.length === 1;
  const ruled = (rule: string, landlord: number | null = null) => ({
    delivers,
    completes,
    landlord,
    may_buy: rule === "for-sale",
    rule,
  });
  if (owner?.seat === seat) return ruled("own");
  if (owner?.operative) return ruled(delivers ? "rent-free" : "rent", owner.seat);
  if (owner) return ruled("not-running");
  if (player.pending && !completes) return ruled("one-pending");
  return ruled(book.counting && player.tokens[colourOf(title)] < PRICE ? "too-dear" : "for-sale");
}

function remediesOf(player: Player, { amount }: Pick<Debt, "amount">): string[] {
  if (wealthOf(player) < amount) return titlesOf(player).map((title) => `dissolve ${title}`);
  return COLOURS.filter((colour) => player.tokens[colour] > 0).map((colour) => `pay ${colour}`);
}

function refundOf({ counting, bank }: Book, taken: string[]): string[] {
  if (!counting || taken.length >= REFUND) return [];
  const copies = (colour: string) => taken.filter((each) => each === colour).length;
  return COLOURS.filter((colour) => bank[colour] > 0 && copies(colour) < REFUND_OF_A_COLOUR);
}
