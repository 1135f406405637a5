export const en = {
  intro:
    "Your train runs along a line of seven cards that keeps renewing itself. Gather tokens, buy a railway company and deliver its goods before your rivals do.",
  cards: "The other cards",
  options: "Options",
  chapters: {
    setUp: {
      title: "Setting up",
      paragraphs: [
        "Two to eight people play. There are as many tokens of each colour as players, plus three; those that nobody holds are the bank. Each player draws one token blind from a set with one of each colour, and a fifth player starts a new set.",
        "Seven cards are laid in a row, and the first player is chosen by lot. After the game's first roll, that player picks the end at which all the trains enter. The other end is the front.",
      ],
      example: "Each colour has a shape: red circle, green triangle, yellow diamond, blue square.",
    },
    turn: {
      title: "Your turn",
      paragraphs: [
        "Roll the die and move that many cards towards the front. At either end of the row your train rebounds: from card 6, a 3 takes you to 7, 6 and 5.",
        "A signal stops your train as it enters if you hold a token or a title of either of its colours. It does not hold you when you set off from it.",
        "Then the card on which you stop takes effect. Tracks and signals have no effect.",
      ],
      example:
        "You roll a 4 on the blue track. With a red or a green token you stop at the signal; with neither, you reach the clock.",
    },
    stations: {
      title: "Stations",
      paragraphs: [
        "A station is worth 1, plus each track of its colour in an unbroken run on either side of it, up to 3.",
        "When you stop at one, first deliver any goods that you carry for it. Then, if a rival's operative company owns it, you owe that rival its value, in the colours that you choose. After a delivery there you owe nothing.",
        "At any other station you collect its value in tokens of its colour, as far as the bank has them. Or you may buy it instead.",
      ],
      example: "Two red tracks join this red station, so it is worth 3.",
    },
    companies: {
      title: "Companies and routes",
      paragraphs: [
        "A station with no owner costs 3 tokens of its colour. You take its title, and the company is pending. You can have only one pending company at a time.",
        "As you buy, count the colours shown on the whole row: one for each track, and one for each light of a signal. Stations do not count. That is your route, at most 3 of a colour. One good goes to that colour's station 1, two goods to station 2, and three to station 3.",
        "Stop at each of those stations, in any order. With the last delivery the company is operative: it charges rent, and counts towards the goal.",
      ],
      example:
        "Bought here, Red 2 must take two blue goods to Blue 2 and one green good to Green 1.",
    },
    debts: {
      title: "Debts",
      paragraphs: [
        "Before anything else, you may play a customs card to cancel the whole debt. Otherwise you pay it, token by token.",
        "With too few tokens you must dissolve a company. Its title returns to the bank, any route is lost, and you take 4 tokens, at most 2 of a colour. This repeats until you can pay.",
        "With too few tokens and no company, you are out.",
      ],
    },
    sweep: {
      title: "The end of a round",
      paragraphs: [
        "The next round is played from the rearmost train to the foremost. Of trains on one card, the one that moved later goes first.",
        "The new first player sweeps: discards the cards behind the last train, draws until there are seven again, and lays the new ones at the front in any order. When the deck runs out, the discards are shuffled into a new one.",
      ],
    },
    winning: {
      title: "Winning",
      paragraphs: [
        "You win the moment that you meet the table's goal, even in a rival's turn. Only operative companies count.",
        "The rulebook's normal game asks for a company in each of the four colours, and is long. You can also play for one, two or three colours, for one named company, for all three companies of a colour, for the four companies numbered 1, or to be the last player in. Children can race for a token of each colour.",
        "A goal can stall, when rivals hold the titles or the tokens that everybody needs. The table then says so, and you can agree on a round limit.",
      ],
    },
  },
  rulings: {
    title: "Our rulings",
    intro: "Where the rulebook is silent or contradicts itself, Tapete reads it like this.",
    list: [
      "The opening row has 7 cards. The rulebook lays 6, yet says that there are always 7. An option lays 6.",
      "A station is worth at most 3. The rulebook says both 3 and 4. An option allows 4.",
      "Each colour has as many tokens as players, plus 3. The rulebook first lists 5.",
      "Round 1 goes in seat order. The rulebook breaks ties only for last place; the same rule serves on every card.",
      "A pending title makes signals stop you, as an operative one does.",
      "Signals hold on the rebound too, clocks jump over them, and depots chain without limit.",
      "With no other clock, the train stays. Between two equally near clocks, the player picks.",
      "The card that replaces a customs card has no effect on the train that stands there.",
      "Taking a token at an inspector is compulsory. So is collecting, unless you buy, even if the bank has nothing to give.",
      "You collect at your own stations, and after a delivery.",
      "If a delivery completes your company, you may buy that station at once.",
      "An empty route makes a company operative at once. Goods for the station just bought need a later stop there.",
      "A pending company can be dissolved. Dissolving gives up to two tokens of a colour: the rulebook says “of different colours”, yet allows two.",
      "If you can neither pay nor dissolve, you must play a customs card that you hold, provided that you have not begun to settle the debt.",
      "When a player goes out, the creditor gets the tokens that are left, and the train leaves the row.",
      "The last player in wins, whatever the goal. The rulebook sets no limit on players; ours is 8.",
    ],
  },
  deck: {
    title: "The deck is a reconstruction",
    paragraphs: [
      "The list of cards was in the rulebook's pictures, which we do not have. Our 49 cards are 12 stations, 12 tracks, 6 signals, 5 inspectors, 4 depots, 4 clocks, 3 tunnels, 2 reshuffles and 1 customs card. If your copy differs, change the deck in the table's options.",
    ],
  },
};
