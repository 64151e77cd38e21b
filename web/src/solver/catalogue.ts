import { signal } from "@preact/signals";
import { run } from "./pool";
import type { Catalogue } from "./protocol";

/** The library's genres and contest problems. It is empty until the library has loaded. */
export const catalogue = signal<Catalogue>({ genres: [], contests: [] });

void run("catalogue", {}, { signal: new AbortController().signal }).then(({ reply }) => {
  if (reply) catalogue.value = reply;
});
