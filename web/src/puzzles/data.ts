/** Between a puzzle as the editor holds it, and the data that the solver takes and gives. */

import type { Entry, Genre, PuzzleData } from "../solver/protocol";
import { EMPTY, type Level, writeLevel } from "./level";

const HOLE = "#";
const SYMBOLS = { empty: EMPTY, unknown: "?", wall: "x", hole: HOLE, black: "b", white: "w" };
const ENTRIES = new Map(Object.entries(SYMBOLS).map(([entry, symbol]) => [symbol, entry as Entry]));

function mapped<From, To>(grid: From[][] | null, change: (cell: From) => To): To[][] | null {
  return grid && grid.map((row) => row.map(change));
}

export function puzzleData(level: Level, genre: Genre): PuzzleData {
  const clues = mapped(level.clues, (symbol) => ENTRIES.get(symbol) ?? { number: Number(symbol) });
  const rooms = mapped(level.rooms, (name) => (genre.hasHoles && name === HOLE ? null : name));
  return { ...level, genre: genre.name, clues, rooms };
}

/** As the state keeps it. */
export function storedLevel(data: PuzzleData): { genre: string; text: string } {
  const clues = mapped(data.clues, (entry) => (typeof entry === "string" ? SYMBOLS[entry] : String(entry.number)));
  const rooms = mapped(data.rooms, (name) => name ?? HOLE);
  return { genre: data.genre, text: writeLevel({ ...data, clues, rooms }) };
}
