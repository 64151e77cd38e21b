/** The library's messages, which are written in English and for the command, as the page says them. */

import { CRASH, UNLOADED } from "../solver/pool";
import type { Fault } from "../solver/protocol";
import { words } from ".";

/** A flag that a control stands for becomes its name. Advice about any other is left out. */
function withoutFlags(message: string): string {
  const { open, holes, walls, skip, encoding, headings, decimal, noData, stars, cased } = words.value.open.fields;
  const names: Record<string, string> = {
    open,
    holes,
    walls,
    "skip-lines": skip,
    encoding,
    headings,
    decimal,
    "no-data": noData,
    stars,
    "case-sensitive": cased,
  };
  const flag = /(?<=^| )--([a-z-]+)=?/g;
  const isOfUse = (clause: string, place: number): boolean =>
    place === 0 || [...clause.matchAll(flag)].every(([, name = ""]) => Object.hasOwn(names, name));
  const clauses = message.split("; ").filter(isOfUse);
  return clauses
    .join("; ")
    .replace(flag, (whole, name: string) =>
      Object.hasOwn(names, name) ? `“${names[name]}”${whole.endsWith("=") ? " " : ""}` : whole,
    );
}

/** One that has no translation stays in English. */
export function worded(message: string): string {
  let text = withoutFlags(message);
  for (const [pattern, own] of words.value.library) text = text.replace(pattern, own);
  return text.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
}

export function wordedFault(fault: Fault): string {
  const t = words.value.errors;
  if (fault === CRASH) return t.crash;
  if (fault === UNLOADED) return t.unloaded;
  const text = worded(fault.remedy ? `${fault.cause}; ${fault.remedy}` : fault.cause);
  return fault.isLimit ? `${t.tooHard} ${text}` : text;
}
