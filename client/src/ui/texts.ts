import { defineTexts } from "../i18n/language";

export const texts = defineTexts({
  en: {
    close: "Close",
    cancel: "Cancel",
    loading: "Loading…",
    loadFailed: "This part of Tapete could not be loaded. Check your connection.",
    outdated: "This part of Tapete could not be loaded. Reload the page.",
    crashed: "This page has gone wrong. Your game is safe on the server.",
    reload: "Reload",
  },
  es: {
    close: "Cerrar",
    cancel: "Cancelar",
    loading: "Cargando…",
    loadFailed: "No se ha podido cargar esta parte de Tapete. Comprueba la conexión.",
    outdated: "No se ha podido cargar esta parte de Tapete. Recarga la página.",
    crashed: "Esta página ha fallado. Tu partida está a salvo en el servidor.",
    reload: "Recargar",
  },
});
