/**
 * BelTrain with its default options, for boardgame.io to host. `test_rival_rules.py` holds it equal
 * to our rules. It keeps no events or previews, which only lightens the rival's work.
 */

const COLOURS = ["red", "green", "yellow", "blue"];
const ROW = 7;

const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);
const colourOf = (title) => title.split("-")[0];
const titlesOf = ({ companies, pending }) =>
  pending ? [...companies, pending.company] : companies;
const mover = (G) => G.players[G.active];
const stationAt = (G) => G.row[mover(G).at - 1].slice("station-".length);
const ownerOf = (G, title) => G.players.findIndex((player) => titlesOf(player).includes(title));
const inBank = (G, colour) => G.players.length + 3 - sum(G.players.map((p) => p.tokens[colour]));
const symbolsOf = (card) => (/^(track|signal)-/.test(card) ? card.split("-").slice(1) : []);

/** The steps open to the active player, where `roll` and `draw` stand for chance. */
export function legal(G) {
  const player = mover(G);
  const takes = (wanted) =>
    COLOURS.filter((c) => inBank(G, c) && wanted(c)).map((c) => `take ${c}`);
  switch (G.phase) {
    case "roll":
      return ["roll"];
    case "fill":
    case "draw":
      return ["draw"];
    case "enter":
      return ["enter near", "enter far"];
    case "depot":
      return ["again", "stay"];
    case "clock":
      return ["clock ahead", "clock behind"];
    case "inspector":
      return takes(() => true);
    case "refund":
      return takes(
        (c) => G.debt.taken.length < 4 && G.debt.taken.filter((t) => t === c).length < 2,
      );
    case "lay":
      return [...new Set(G.drawn)].map((card) => `lay ${card}`);
    case "station": {
      const title = stationAt(G);
      const free = ownerOf(G, title) < 0 && !player.pending;
      return free && player.tokens[colourOf(title)] >= 3 ? ["collect", "buy"] : ["collect"];
    }
    case "debt":
      return [
        ...(player.customs && G.debt.fresh ? ["customs"] : []),
        ...(sum(player.tokens) >= G.debt.amount
          ? COLOURS.filter((colour) => player.tokens[colour]).map((colour) => `pay ${colour}`)
          : titlesOf(player).map((title) => `dissolve ${title}`)),
      ];
    default:
      return [];
  }
}

/** Changes `G` by a step in the referee's notation. */
export function take(G, step) {
  const [verb, detail] = step.split(" ");
  STEPS[verb](G, mover(G), detail);
}

const STEPS = {
  roll(G, player, result) {
    G.die = Number(result);
    if (G.round === 1 && G.active === G.order[0] && !player.at) G.phase = "enter";
    else move(G, player);
  },
  enter(G, player, end) {
    if (end === "far") G.row.reverse();
    move(G, player);
  },
  again(G) {
    G.phase = "roll";
  },
  stay: endTurn,
  clock(G, player, way) {
    player.at = nearestClocks(G).at(way === "ahead" ? -1 : 0);
    endTurn(G);
  },
  collect(G, player) {
    const colour = colourOf(stationAt(G));
    player.tokens[colour] += Math.min(stationValue(G), inBank(G, colour));
    endTurn(G);
  },
  buy(G, player) {
    const company = stationAt(G);
    const route = {};
    for (const colour of G.row.flatMap(symbolsOf))
      route[colour] = Math.min((route[colour] ?? 0) + 1, 3);
    player.tokens[colourOf(company)] -= 3;
    player.pending = { company, route };
    openIfDelivered(G, player);
    endTurn(G);
  },
  take(G, player, colour) {
    player.tokens[colour] += 1;
    if (G.phase === "inspector") return endTurn(G);
    G.debt.taken.push(colour);
    refund(G);
  },
  customs(G, player) {
    player.customs -= 1;
    G.discard.push("customs");
    endTurn(G);
  },
  pay(G, player, colour) {
    const { amount, creditor } = G.debt;
    player.tokens[colour] -= 1;
    if (creditor !== null) G.players[creditor].tokens[colour] += 1;
    demand(G, amount - 1, creditor, false);
  },
  dissolve(G, player, title) {
    if (player.pending?.company === title) player.pending = null;
    else player.companies.splice(player.companies.indexOf(title), 1);
    refund(G);
  },
  draw(G, _, card) {
    if (--G.deck[card] === 0) delete G.deck[card];
    if (G.phase === "draw") {
      G.drawn.push(card);
      return sweep(G);
    }
    G.row[G.row.indexOf(null)] = card;
    refill(G);
  },
  lay(G, _, card) {
    G.row.push(...G.drawn.splice(G.drawn.indexOf(card), 1));
    sweep(G);
  },
};

function move(G, player) {
  const holds = (c) => player.tokens[c] || titlesOf(player).some((title) => colourOf(title) === c);
  for (let left = G.die, heading = 1; left > 0; left -= 1) {
    if (player.at + heading < 1 || player.at + heading > ROW) heading = -heading;
    player.at += heading;
    const entered = G.row[player.at - 1];
    if (entered.startsWith("signal") && symbolsOf(entered).some(holds)) break;
  }
  (LANDINGS[G.row[player.at - 1].split("-")[0]] ?? endTurn)(G, player);
}

const LANDINGS = {
  depot(G) {
    G.phase = "depot";
  },
  inspector(G) {
    G.phase = "inspector";
    if (!legal(G).length) endTurn(G);
  },
  tunnel: (G) => demand(G, 1, null, true),
  clock(G, player) {
    const clocks = nearestClocks(G);
    G.phase = "clock";
    if (clocks.length === 2) return;
    player.at = clocks[0] ?? player.at;
    endTurn(G);
  },
  reshuffle(G) {
    const free = (index) => G.players.every((player) => player.at !== index + 1);
    G.discard.push(...G.row.filter((_, index) => free(index)));
    G.row = G.row.map((card, index) => (free(index) ? null : card));
    refill(G);
  },
  customs(G, player) {
    player.customs += 1;
    G.row[player.at - 1] = null;
    refill(G);
  },
  station(G, player) {
    const title = stationAt(G);
    const [colour, number] = title.split("-");
    const delivers = player.pending?.route[colour] === Number(number);
    if (delivers) {
      delete player.pending.route[colour];
      openIfDelivered(G, player);
    }
    if (G.phase === "over") return;
    const owner = ownerOf(G, title);
    if (owner === G.active || !G.players[owner]?.companies.includes(title)) G.phase = "station";
    else demand(G, delivers ? 0 : stationValue(G), owner, true);
  },
};

function nearestClocks(G) {
  const distance = (place) => Math.abs(place - mover(G).at);
  const others = G.row.flatMap((card, i) => (card === "clock" && distance(i + 1) ? [i + 1] : []));
  return others.filter((place) => distance(place) === Math.min(...others.map(distance)));
}

function stationValue(G) {
  const track = `track-${colourOf(stationAt(G))}`;
  let value = 1;
  for (const side of [-1, 1]) {
    for (let index = mover(G).at - 1 + side; G.row[index] === track; index += side) value += 1;
  }
  return Math.min(value, 3);
}

function openIfDelivered(G, player) {
  if (sum(player.pending.route)) return;
  player.companies.push(player.pending.company);
  player.pending = null;
  if (new Set(player.companies.map(colourOf)).size === 4) G.phase = "over";
}

function demand(G, amount, creditor, fresh) {
  G.debt = { amount, creditor, fresh, taken: [] };
  G.phase = "debt";
  if (amount && legal(G).length) return;
  if (amount) goOut(G, mover(G), G.players[creditor]);
  endTurn(G);
}

function refund(G) {
  G.phase = "refund";
  if (!legal(G).length) demand(G, G.debt.amount, G.debt.creditor, false);
}

function goOut(G, player, creditor) {
  for (const colour of COLOURS) {
    if (creditor) creditor.tokens[colour] += player.tokens[colour];
    player.tokens[colour] = 0;
  }
  G.discard.push(...Array(player.customs).fill("customs"));
  Object.assign(player, { at: 0, customs: 0, out: true });
  if (G.players.filter(({ out }) => !out).length === 1) G.phase = "over";
}

function awaitDraw(G, phase) {
  G.phase = phase;
  if (sum(G.deck)) return;
  for (const card of G.discard.splice(0)) G.deck[card] = (G.deck[card] ?? 0) + 1;
}

function refill(G) {
  if (G.row.includes(null)) awaitDraw(G, "fill");
  else endTurn(G);
}

function endTurn(G) {
  if (G.phase === "over") return;
  G.debt = null;
  G.phase = "roll";
  const stillIn = (seats) => seats.filter((seat) => !G.players[seat].out);
  const [next] = stillIn(G.order.slice(G.order.indexOf(G.active) + 1));
  if (next === undefined) {
    G.order = stillIn(G.order)
      .reverse()
      .sort((a, b) => G.players[a].at - G.players[b].at);
    G.round += 1;
    const behind = G.players[G.order[0]].at - 1;
    G.discard.push(...G.row.splice(0, behind));
    for (const seat of G.order) G.players[seat].at -= behind;
    sweep(G);
  }
  G.active = next ?? G.order[0];
}

function sweep(G) {
  if (G.row.length + G.drawn.length < ROW) awaitDraw(G, "draw");
  else G.phase = G.drawn.length ? "lay" : "roll";
}

/** Any card of the deck, given a random number from 0 to 1. */
export function cardAt(deck, share) {
  const cards = Object.entries(deck).flatMap(([card, copies]) => Array(copies).fill(card));
  return cards[Math.floor(share * cards.length)];
}

export function setUp(cards, random) {
  const players = COLOURS.map((dealt) => ({
    at: 0,
    tokens: Object.fromEntries(COLOURS.map((colour) => [colour, Number(colour === dealt)])),
    companies: [],
    pending: null,
    customs: 0,
    out: false,
  }));
  const deck = { ...cards };
  const row = Array.from({ length: ROW }, () => {
    const card = cardAt(deck, random());
    if (--deck[card] === 0) delete deck[card];
    return card;
  });
  const turn = { order: [0, 1, 2, 3], active: 0, round: 1, phase: "roll", die: 1, debt: null };
  return { players, row, deck, discard: [], drawn: [], ...turn };
}
