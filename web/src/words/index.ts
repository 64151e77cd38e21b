import { computed } from "@preact/signals";
import { language } from "../state/preferences";
import { english } from "./english";
import { korean } from "./korean";

export const words = computed(() => (language.value === "ko" ? korean : english));

/** Digits in threes, whatever their number. */
export function grouped(number: string | number): string {
  return String(number).replace(/\d+/, (digits) => {
    const lead = digits.length % 3 || 3;
    return digits.slice(0, lead) + digits.slice(lead).replace(/.../g, ",$&");
  });
}

export const genreName = (name: string): string => words.value.genres[name]?.[0] ?? name;

const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** In its largest unit of which there are two. */
export function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  const format = { style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 } as const;
  return new Intl.NumberFormat(language.value, format).format(Math.max(1, Math.round(seconds / length)));
}
