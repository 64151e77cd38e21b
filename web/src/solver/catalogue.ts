import { signal } from "@preact/signals";
import { run } from "./pool";
import type { Catalogue, Trouble } from "./protocol";

/** The library's genres and contest problems. It is empty until the library has loaded. */
export const catalogue = signal<Catalogue>({ genres: [], contests: [] });

export const catalogueFault = signal<Trouble | undefined>(undefined);

void run("catalogue", {}, { signal: new AbortController().signal }).then(({ reply, fault }) => {
  catalogueFault.value = fault;
  if (reply) catalogue.value = reply;
});
