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

export const genreName = (name: string): string => words.value.puzzle.genres[name] ?? name;
