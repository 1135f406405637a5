import { defineTexts } from "../../i18n/language";

export const helpTexts = defineTexts({
  en: {
    pointing: {
      title: "Finger or mouse",
      rows: [
        [
          "Drag a piece",
          "Move it. Drop it squarely on another to stack them, or on a name to give it.",
        ],
        ["Drag the number on a pile", "Move the whole pile."],
        ["Tap", "Select a piece, see it large and get its buttons. A stack spreads out."],
        ["Double tap", "Draw, flip, turn, play or roll. On the cloth, point there."],
        ["Long press or right click", "Everything that can be done there."],
        ["Drag the cloth", "Pan. Pinch or use the wheel to zoom."],
        ["Shift, or “Select several”", "Tap more pieces, or draw a box round them."],
      ],
    },
    keys: {
      title: "Keyboard",
      rows: [
        [
          "Tab, arrows",
          "Go to the table or your hand, then from piece to piece. Page Up and Page Down visit them all in turn.",
        ],
        ["Space", "Add to the selection, or take out of it."],
        ["Enter", "Open the menu, which shows the key of each action."],
        ["M, Shift+M", "Lift the piece, or its whole pile. Arrows carry it, Enter puts it down."],
        ["F, E, Q, R", "Flip, turn right, turn left, roll."],
        ["D, S, A, /", "Draw, shuffle, deal, search."],
        ["+, −, 0", "Zoom in, zoom out, show the whole table."],
        ["Ctrl+Z, Ctrl+Shift+Z, Escape", "Undo; redo; cancel."],
      ],
    },
  },
  es: {
    pointing: {
      title: "Dedo o ratón",
      rows: [
        [
          "Arrastrar una pieza",
          "La mueve. Suéltala justo sobre otra para apilarlas, o sobre un nombre para darla.",
        ],
        ["Arrastrar el número de un montón", "Mueve el montón entero."],
        ["Tocar", "Selecciona la pieza, la amplía y muestra sus botones. Una pila se despliega."],
        ["Tocar dos veces", "Roba, voltea, gira, juega o tira. En el tapete, señala ese punto."],
        ["Pulsación larga o clic derecho", "Todo lo que se puede hacer ahí."],
        ["Arrastrar el tapete", "Desplaza la vista. Pellizca o usa la rueda para acercarla."],
        ["Mayús, o «Seleccionar varias»", "Toca más piezas o rodéalas con un recuadro."],
      ],
    },
    keys: {
      title: "Teclado",
      rows: [
        [
          "Tab, flechas",
          "Ir a la mesa o a tu mano, y luego de pieza en pieza. Re Pág y Av Pág las recorren todas.",
        ],
        ["Espacio", "Añadir a la selección o quitar de ella."],
        ["Intro", "Abrir el menú, que indica la tecla de cada acción."],
        [
          "M, Mayús+M",
          "Levantar la pieza o todo su montón. Las flechas la llevan e Intro la suelta.",
        ],
        ["F, E, Q, R", "Voltear, girar a la derecha, girar a la izquierda, tirar."],
        ["D, S, A, /", "Robar, barajar, repartir, buscar."],
        ["+, −, 0", "Acercar, alejar, ver toda la mesa."],
        ["Ctrl+Z, Ctrl+Mayús+Z, Esc", "Deshacer; rehacer; cancelar."],
      ],
    },
  },
});
