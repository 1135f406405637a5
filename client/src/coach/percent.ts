import { language } from "../i18n/language";

export function percent(share: number, digits = 1, signed = false): string {
  return share
    .toLocaleString(language.value, {
      style: "percent",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: signed ? "exceptZero" : "auto",
    })
    .replace("-", "−");
}
