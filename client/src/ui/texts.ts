import { defineTexts } from "../i18n/language";

export const texts = defineTexts({
  en: {
    close: "Close",
    cancel: "Cancel",
    loading: "Loading…",
    loadFailed: "This part of Tapete could not be loaded. Check your connection.",
    reload: "Reload",
  },
  es: {
    close: "Cerrar",
    cancel: "Cancelar",
    loading: "Cargando…",
    loadFailed: "No se ha podido cargar esta parte de Tapete. Comprueba la conexión.",
    reload: "Recargar",
  },
});
