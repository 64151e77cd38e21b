/** A puzzle as the editor holds it, and as the text that a link keeps. */

import { at, type Grid, gridOf, resized, writeWords } from "../board/grid";
import type { Cell, Genre } from "../solver/protocol";

export const EMPTY = "-";
const BORDERS = "borders:";

export interface Level {
  rows: number;
  cols: number;
  /** The stars, or all the mines. */
  third: number | null;
  clues: Grid | null;
  rooms: Grid | null;
  /** Those with one room on both sides, as the cells that they part. */
  borders: [Cell, Cell][];
}

/** Clues at corners have one more row and column. */
const extra = (genre: Genre): number => (genre.clues === "corners" ? 1 : 0);

function borderOf(word: string): [Cell, Cell] {
  const [row = 0, col = 0, nextRow = 0, nextCol = 0] = word.split(/[,-]/).map((number) => Number(number) - 1);
  return [
    [row, col],
    [nextRow, nextCol],
  ];
}

/** Null unless it is as `writeLevel` writes it. */
export function readLevel(text: string, genre: Genre): Level | null {
  const [first = "", ...lines] = text.split("\n");
  const [rows = 0, cols = 0, third = null] = first.split(" ").map(Number);
  const take = (more: number): Grid | null => {
    const grid = lines.splice(0, rows + more).map((line) => line.split(" "));
    return grid.length === rows + more && grid.every((row) => row.length === cols + more) ? grid : null;
  };
  const [clues, rooms] = [genre.clues && take(extra(genre)), genre.hasRooms ? take(0) : null];
  const borders = lines[0]?.startsWith(BORDERS) ? (lines.shift()?.split(" ").slice(1).map(borderOf) ?? []) : [];
  const isWhole = !!clues === !!genre.clues && !!rooms === genre.hasRooms && !lines.length && !Number.isNaN(third);
  return isWhole ? { rows, cols, third, clues, rooms, borders } : null;
}

export function writeLevel({ rows, cols, third, clues, rooms, borders }: Level): string {
  const grids = [clues, rooms].filter((grid) => grid !== null).map(writeWords);
  const words = borders.map((cells) => cells.map(([row, col]) => `${row + 1},${col + 1}`).join("-"));
  const last = borders.length ? [[BORDERS, ...words].join(" ")] : [];
  return [[rows, cols, third].join(" ").trim(), ...grids, ...last].join("\n");
}

/** The borders whose two cells both stay. */
export function bordersKept({ borders }: Level, stays: (cell: Cell) => boolean): Level["borders"] {
  return borders.filter((cells) => cells.every(stays));
}

/** With no clue. Where there are only rooms, each row is one. */
export function blankLevel(genre: Genre, rows: number, cols: number): Level {
  const clues = genre.clues && resized(null, rows + extra(genre), cols + extra(genre), EMPTY);
  const rooms = genre.hasRooms ? gridOf(rows, cols, ([row]) => String(genre.clues ? 1 : row + 1)) : null;
  return { rows, cols, third: genre.third === "stars" ? 1 : null, clues, rooms, borders: [] };
}

/** A new cell joins the room beside it. */
export function resizedLevel(level: Level, genre: Genre, rows: number, cols: number): Level {
  const clues = level.clues && resized(level.clues, rows + extra(genre), cols + extra(genre), EMPTY);
  const nearest = (row: number, col: number): string =>
    at(level.rooms, [Math.min(row, level.rows - 1), Math.min(col, level.cols - 1)]) ?? "1";
  const rooms = level.rooms && gridOf(rows, cols, (cell) => nearest(...cell));
  return { ...level, rows, cols, clues, rooms, borders: bordersKept(level, ([row, col]) => row < rows && col < cols) };
}
