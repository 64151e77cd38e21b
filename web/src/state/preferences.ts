/** What belongs to the reader and not to the link: the language and the theme. */

import { effect, signal, type Signal } from "@preact/signals";

function remembered<V extends string>(name: string, known: V[], usual: V): Signal<V> {
  const [key, preference] = [`gridpick-${name}`, signal(usual)];
  try {
    preference.value = known.find((value) => value === localStorage.getItem(key)) ?? usual;
    preference.subscribe((value) =>
      value === usual ? localStorage.removeItem(key) : localStorage.setItem(key, value),
    );
  } catch {
    // Where storage is blocked, a preference lasts for the visit.
  }
  return preference;
}

const isDark = matchMedia("(prefers-color-scheme: dark)").matches;

export const language = remembered("language", ["en", "ko"], navigator.language.startsWith("ko") ? "ko" : "en");
export const theme = remembered("theme", ["light", "dark"], isDark ? "dark" : "light");

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
