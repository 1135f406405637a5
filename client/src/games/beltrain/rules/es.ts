import type { en } from "./en";

export const es: typeof en = {
  intro:
    "Tu tren avanza por un recorrido de siete cartas que se renueva sin parar. Reúne fichas, compra una compañía ferroviaria y entrega sus mercancías antes que tus rivales.",
  cards: "Las demás cartas",
  options: "Opciones",
  chapters: {
    setUp: {
      title: "Preparación",
      paragraphs: [
        "Juegan de dos a ocho personas. De cada color hay tantas fichas como jugadores, más tres; las que no tiene nadie forman la banca. Cada cual saca a ciegas una ficha de un lote con una de cada color, y el quinto jugador empieza un lote nuevo.",
        "Se ponen siete cartas en fila y se sortea quién empieza. Tras la primera tirada de la partida, esa persona elige el extremo por el que entran todos los trenes. El otro extremo es el frente.",
      ],
      example:
        "Cada color tiene su forma: círculo rojo, triángulo verde, rombo amarillo y cuadrado azul.",
    },
    turn: {
      title: "Tu turno",
      paragraphs: [
        "Tira el dado y avanza esas cartas hacia el frente. En los extremos el tren rebota: desde la carta 6, un 3 te lleva a la 7, la 6 y la 5.",
        "Un semáforo detiene tu tren al entrar si tienes una ficha o un título de alguno de sus colores. No te retiene cuando sales de él.",
        "Después se aplica la carta en la que paras. Las vías y los semáforos no tienen efecto.",
      ],
      example:
        "Sacas un 4 desde la vía azul. Con una ficha roja o verde paras en el semáforo; sin ellas, llegas al reloj.",
    },
    stations: {
      title: "Estaciones",
      paragraphs: [
        "Una estación vale 1, más cada vía de su color unida a ella sin interrupción por cualquiera de los lados, hasta un máximo de 3.",
        "Al parar en una, entrega primero las mercancías que lleves para ella. Luego, si es de una compañía operativa de un rival, le debes su valor como peaje, en los colores que elijas. Si acabas de hacer allí una entrega, no debes nada.",
        "En cualquier otra estación cobras su valor en fichas de su color, mientras queden en la banca. O, en vez de cobrar, puedes comprarla.",
      ],
      example: "Esta estación roja tiene unidas dos vías rojas, así que vale 3.",
    },
    companies: {
      title: "Compañías y rutas",
      paragraphs: [
        "Una estación sin dueño cuesta 3 fichas de su color. Te llevas su título y la compañía queda pendiente. Solo puedes tener una compañía pendiente a la vez.",
        "Al comprar, cuenta los colores de todo el recorrido: uno por cada vía y uno por cada luz de semáforo. Las estaciones no cuentan. Esa es tu ruta, con un máximo de 3 por color. Una mercancía va a la estación 1 de su color; dos, a la 2; y tres, a la 3.",
        "Para en cada una de esas estaciones, en cualquier orden. Con la última entrega la compañía pasa a ser operativa: cobra peaje y cuenta para el objetivo.",
      ],
      example:
        "Si se compra aquí, la Roja 2 debe llevar dos mercancías azules a la Azul 2 y una verde a la Verde 1.",
    },
    debts: {
      title: "Deudas",
      paragraphs: [
        "Antes de nada, puedes jugar una carta de aduana para anular toda la deuda. Si no, la pagas ficha a ficha.",
        "Si no te llegan las fichas, debes disolver una compañía. Su título vuelve a la banca, su ruta se pierde y recibes 4 fichas, como mucho 2 de un color. Se repite hasta que puedas pagar.",
        "Si no te llegan las fichas y no tienes compañías, quedas fuera.",
      ],
    },
    sweep: {
      title: "El final de la ronda",
      paragraphs: [
        "La ronda siguiente se juega del tren más atrasado al más adelantado. Entre los que comparten carta, va antes el que movió más tarde.",
        "Quien va a empezar barre: descarta las cartas que hay detrás del último tren, roba hasta que vuelva a haber siete y coloca las nuevas al frente en el orden que quiera. Cuando se acaba el mazo, se barajan los descartes.",
      ],
    },
    winning: {
      title: "La victoria",
      paragraphs: [
        "Ganas en cuanto cumples el objetivo de la mesa, aunque sea en el turno de un rival. Solo cuentan las compañías operativas.",
        "La partida normal del reglamento pide una compañía de cada uno de los cuatro colores, y es larga. También se puede jugar a uno, dos o tres colores, a una compañía concreta, a las tres de un color, a las cuatro con el número 1 o a ser el último en pie. Los peques pueden jugar a reunir una ficha de cada color.",
        "Un objetivo puede atascarse si los rivales acaparan los títulos o las fichas que hacen falta. La mesa lo avisa y se puede acordar un límite de rondas.",
      ],
    },
  },
  rulings: {
    title: "Nuestras interpretaciones",
    intro: "Donde el reglamento calla o se contradice, Tapete lo entiende así.",
    list: [
      "El recorrido inicial tiene 7 cartas. El reglamento pone 6, pero dice que siempre hay 7. Una opción permite empezar con 6.",
      "Una estación vale como mucho 3. El reglamento dice tanto 3 como 4. Una opción permite 4.",
      "De cada color hay tantas fichas como jugadores, más 3. El reglamento habla primero de 5.",
      "La ronda 1 sigue el orden de los asientos. El reglamento solo desempata el último puesto; la misma regla vale en todas las cartas.",
      "Un título pendiente hace que te paren los semáforos, igual que uno operativo.",
      "Los semáforos también detienen en el rebote, los relojes los saltan y los depósitos se encadenan sin límite.",
      "Si no hay otro reloj, el tren no se mueve. Entre dos relojes a igual distancia, elige quien juega.",
      "La carta que sustituye a una aduana no afecta al tren que está encima.",
      "Tomar una ficha del revisor es obligatorio. Cobrar también, salvo que compres, aunque la banca no tenga nada que dar.",
      "Cobras en tus propias estaciones y después de una entrega.",
      "Si una entrega completa tu compañía, puedes comprar esa estación en el acto.",
      "Una ruta vacía deja la compañía operativa al momento. Las mercancías para la estación recién comprada exigen volver a parar en ella.",
      "Una compañía pendiente se puede disolver. Disolver da hasta dos fichas de un color: el reglamento las pide de colores distintos, pero admite dos.",
      "Si no puedes pagar ni disolver y tienes una aduana, debes jugarla, siempre que no hayas empezado a saldar la deuda.",
      "Cuando alguien queda fuera, su acreedor recibe las fichas que le quedaban y su tren sale del recorrido.",
      "El último en pie gana, sea cual sea el objetivo. El reglamento no limita el número de jugadores; nuestro límite es 8.",
    ],
  },
  deck: {
    title: "El mazo es una reconstrucción",
    paragraphs: [
      "La lista de cartas estaba en las imágenes del reglamento, que no tenemos. Nuestras 49 cartas son 12 estaciones, 12 vías, 6 semáforos, 5 revisores, 4 depósitos, 4 relojes, 3 túneles, 2 de «cartas» y 1 aduana. Si tu ejemplar es distinto, cambia el mazo en las opciones de la mesa.",
    ],
  },
};
