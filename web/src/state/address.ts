/** Keeps the state and the browser's address in step. */

import { signal } from "@preact/signals";
import { decode, encode, type Refusal } from "./link";
import { changeAll, state } from "./store";

/** Browsers limit how often the address may change. */
const SETTLE_MILLISECONDS = 150;

/** Why the address and the state differ. */
export const addressTrouble = signal<Refusal | "unsaved" | null>(null);

/** The address of the state, or null if that is too large for one. */
export async function link(): Promise<string | null> {
  const fragment = await encode(state.value);
  return fragment && new URL(fragment, location.href).href;
}

async function write(): Promise<void> {
  const [written, address] = [state.value, await link()];
  if (written !== state.value) return;
  // An older board's address would restore the wrong thing.
  history.replaceState(null, "", address ?? location.pathname + location.search);
  if (!address) addressTrouble.value = "unsaved";
  else if (addressTrouble.value === "unsaved") addressTrouble.value = null;
}

async function read(): Promise<typeof state.value | null> {
  const decoded = location.hash ? await decode(location.hash) : null;
  addressTrouble.value = typeof decoded === "string" ? decoded : null;
  return typeof decoded === "string" ? null : decoded;
}

/** A link that is refused stays in the address until something is changed. */
export async function followAddress(): Promise<void> {
  const first = (state.value = (await read()) ?? state.value);
  let timer: number | undefined;
  state.subscribe((now) => {
    if (now === first && timer === undefined) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => void write(), SETTLE_MILLISECONDS);
  });
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    void read().then((linked) => linked && changeAll(linked));
  });
}
