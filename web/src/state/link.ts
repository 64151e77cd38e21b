/** A state as the fragment of an address: `#v1.` and its JSON, deflated, in URL-safe base 64. */

import * as v from "valibot";
import { schema, type State } from "./schema";

const VERSION = 1;
/** Browsers differ on what they keep above this. */
const LONGEST_FRAGMENT = 500_000;
/** A short link can inflate to anything. */
const LONGEST_JSON = 4_000_000;

export type Refusal = "damaged" | "huge" | "newer";

/** Null if it is too large for an address. */
export async function encode(state: State): Promise<string | null> {
  const json = new Blob([JSON.stringify(state)]);
  if (json.size > LONGEST_JSON) return null;
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  if (deflated.byteLength > LONGEST_FRAGMENT) return null;
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return fragment.length > LONGEST_FRAGMENT ? null : fragment;
}

export async function decode(fragment: string): Promise<State | Refusal> {
  if (fragment.length > LONGEST_FRAGMENT) return "huge";
  const [, version, base64 = ""] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(version) !== VERSION) return Number(version) > VERSION ? "newer" : "damaged";
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size > LONGEST_JSON) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return v.parse(schema, await new Response(inflated.pipeThrough(capped)).json());
  } catch {
    return size > LONGEST_JSON ? "huge" : "damaged";
  }
}
