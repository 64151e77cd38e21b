/** Between the texts that a link keeps of a board and of numbers, and the data that the solver takes and gives. */

import type { BoardData, Meaning } from "../solver/protocol";
import { HOLE, isLabel, OPEN, readList, WALL } from "./grid";

/** The library refuses more. */
const MOST_LABELS = 255;
const PACKED = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_";
const PLAIN = { hole: HOLE, wall: WALL, open: OPEN };

const symbolOf = (meaning: Meaning): string => (typeof meaning === "string" ? PLAIN[meaning] : meaning.label);

function meaningOf(symbol: string): Meaning {
  return symbol === HOLE ? "hole" : symbol === WALL ? "wall" : symbol === OPEN ? "open" : { label: symbol };
}

/** Most changes leave a text as it was, and one may have millions of cells. */
function remembering<V>(convert: (text: string) => V): (text: string) => V {
  let last: [string, V] | undefined;
  return (text) => (last = last?.[0] === text ? last : [text, convert(text)])[1];
}

export const boardData = remembering((text): BoardData => {
  if (!text.startsWith("[")) {
    // A search for each of the few symbols is far quicker than a pass over the cells.
    const symbols = [HOLE, WALL, OPEN, ...PACKED].filter((symbol) => text.includes(symbol));
    return { rows: text.split("\n"), legend: symbols.map((symbol) => [symbol, meaningOf(symbol)]) };
  }
  const codes = new Map<string, string>();
  function code(symbol: string): string {
    // Past the library's limit on labels they share a code, and it refuses them.
    const known = codes.get(symbol) ?? String.fromCharCode(0x100 + Math.min(codes.size, 2 * MOST_LABELS));
    codes.set(symbol, known);
    return known;
  }
  const rows = (readList(text) ?? []).map((row) => row.map(code).join(""));
  return { rows, legend: [...codes].map(([symbol, code]) => [code, meaningOf(symbol)]) };
});

export function boardText({ rows, legend }: BoardData): string {
  const symbols = new Map(legend.map(([code, meaning]) => [code, symbolOf(meaning)]));
  if ([...symbols].every(([code, symbol]) => code === symbol && /[\w.#]/.test(code))) return rows.join("\n");
  return JSON.stringify(rows.map((row) => [...row].map((code) => symbols.get(code))));
}

export function labelsOf(text: string): string[] {
  const symbols = boardData(text).legend.map(([, meaning]) => symbolOf(meaning));
  return symbols.filter(isLabel).slice(0, MOST_LABELS).sort();
}

/** What a cell with no number has. */
export const NO_DATA = "NaN";

export const missingAsZero = (numbers: string): string => numbers.replaceAll(NO_DATA, "0");
