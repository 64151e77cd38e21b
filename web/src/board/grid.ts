/** A board or a grid of numbers as the editor holds it, and as the text that the state keeps. */

import * as v from "valibot";
import type { Cell } from "../solver/protocol";

export type Grid = string[][];

export const OPEN = ".";
export const HOLE = "0";
export const WALL = "#";
/** A larger board is solved and drawn, but not painted. */
export const LONGEST_SIDE = 100;

const LONGEST_TEXT = 40 * LONGEST_SIDE ** 2;

/** Null unless it is a rectangle that is small enough to paint. */
function paintable(grid: Grid): Grid | null {
  const cols = grid[0]?.length ?? 0;
  const fits = cols > 0 && Math.max(grid.length, cols) <= LONGEST_SIDE;
  return fits && grid.every((row) => row.length === cols) ? grid : null;
}

/** A board that is kept as JSON, because a symbol of it is more than one letter or digit. */
export function readList(text: string): Grid | null {
  const listed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.array(v.string()))), text);
  return listed.success ? listed.output : null;
}

export function readBoard(text: string): Grid | null {
  if (text.length > LONGEST_TEXT) return null;
  if (!text.startsWith("[")) return paintable(text.split("\n").map((row) => [...row]));
  return paintable(readList(text) ?? []);
}

export function writeBoard(grid: Grid): string {
  const isPacked = grid.every((row) => row.every((symbol) => /^[\w.#]$/.test(symbol)));
  return isPacked ? grid.map((row) => row.join("")).join("\n") : JSON.stringify(grid);
}

export function readWords(text: string): Grid | null {
  return text.length > LONGEST_TEXT ? null : paintable(text.split("\n").map((row) => row.split(" ")));
}

export const writeWords = (grid: Grid): string => grid.map((row) => row.join(" ")).join("\n");

export const sides = (grid: Grid): [rows: number, cols: number] => [grid.length, grid[0]?.length ?? 0];

export const at = (grid: Grid | null, [row, col]: Cell): string | undefined => grid?.[row]?.[col];

export function gridOf<V = string>(rows: number, cols: number, symbol: (cell: Cell) => V): V[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => symbol([row, col])));
}

export const resized = (grid: Grid | null, rows: number, cols: number, filler: string): Grid =>
  gridOf(rows, cols, (cell) => at(grid, cell) ?? filler);

export const isSame = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];

export const holds = (cells: Cell[] | undefined, cell: Cell): boolean => cells?.some((it) => isSame(it, cell)) ?? false;

export const without = (cells: Cell[], cell: Cell): Cell[] => cells.filter((other) => !isSame(other, cell));

export const painted = (grid: Grid, target: Cell, symbol: string): Grid =>
  gridOf(...sides(grid), (cell) => (isSame(cell, target) ? symbol : (at(grid, cell) ?? symbol)));

export const isClosed = (symbol: string | undefined): boolean => symbol === HOLE || symbol === WALL;

export const isLabel = (symbol: string): boolean => ![OPEN, HOLE, WALL].includes(symbol);

/** The first name, in the order A to Z and then A2 to Z2, that no cell has. */
export function unusedLetter(grid: Grid): string {
  const used = new Set(grid.flat());
  for (let number = 0; ; number++) {
    const name = String.fromCharCode(65 + (number % 26)) + (number < 26 ? "" : Math.floor(number / 26) + 1);
    if (!used.has(name)) return name;
  }
}

/** Gives each piece of the room `name` but its first a name of its own. */
export function separated(rooms: Grid, name: string): Grid {
  const grid = rooms.map((row) => [...row]);
  function fill(start: Cell, fresh: string): void {
    const reached = [start];
    for (const [row, col] of reached) {
      const line = grid[row];
      if (line?.[col] !== name) continue;
      line[col] = fresh;
      reached.push([row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]);
    }
  }
  let isFirst = true;
  for (const [row, line] of grid.entries()) {
    for (let col = line.indexOf(name); col >= 0; col = line.indexOf(name)) {
      // No room has the empty name, so it can stand for the first piece.
      fill([row, col], isFirst ? "" : unusedLetter([...grid, [name]]));
      isFirst = false;
    }
  }
  return grid.map((row) => row.map((room) => room || name));
}
