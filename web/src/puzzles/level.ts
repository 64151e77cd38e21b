/** A puzzle as the editor holds it, and as the library's text, which a link keeps. */

import { at, type Grid, gridOf, holds, resized, writeWords } from "../board/grid";
import type { Cell, Genre } from "../solver/protocol";

export const EMPTY = "-";
const BORDERS = "borders:";
const DISTINCT_LINES = "distinct-lines";
const USUAL_FLEET = [3, 2, 1];

export type Sign = [Cell, "=" | "x", Cell];

export interface Level {
  rows: number;
  cols: number;
  /** What follows the size: the stars, all the mines, or the ships of each length from 1. */
  extras: number[];
  /** What stands beside each row, and above each column. */
  margins: [rows: string[], cols: string[]] | null;
  clues: Grid | null;
  signs: Sign[];
  hasDistinctLines: boolean;
  rooms: Grid | null;
  /** Those with one room on both sides, as the cells that they part. */
  borders: [Cell, Cell][];
}

/** Clues at corners have one more row and column. */
const extra = (genre: Genre): number => (genre.clues === "atCorners" ? 1 : 0);

export const hasBits = ({ clues }: Genre): boolean => clues === "bits" || clues === "bitsAndSigns";

function cellOf(word = ""): Cell {
  const [row = 0, col = 0] = word.split(",").map((number) => Number(number) - 1);
  return [row, col];
}

const wordOf = ([row, col]: Cell): string => `${row + 1},${col + 1}`;

/** Null unless it is as `writeLevel` writes it. */
export function readLevel(text: string, genre: Genre): Level | null {
  const [first = "", ...lines] = text.split("\n");
  const [rows = 0, cols = 0, ...extras] = first.split(" ").map(Number);
  let isWhole = rows > 0 && cols > 0 && !extras.some(Number.isNaN);
  function take(height: number, width?: number): Grid {
    const grid = lines.splice(0, height).map((line) => (width ? line.split(" ") : [line]));
    isWhole &&= grid.length === height && grid.every((row) => row.length === (width ?? 1));
    return grid;
  }
  const margin = (length: number): string[] => (genre.margins === "runs" ? take(length) : take(1, length)).flat();
  const margins = genre.margins === "none" ? null : ([margin(cols), margin(rows)].reverse() as Level["margins"]);
  const clues = genre.clues === "none" ? null : take(rows + extra(genre), cols + extra(genre));
  const rooms = genre.hasRooms ? take(rows, cols) : null;
  const level: Level = { rows, cols, extras, margins, clues, signs: [], hasDistinctLines: false, rooms, borders: [] };
  for (const [word, ...others] of lines.map((line) => line.split(" "))) {
    const ends = (border: string): [Cell, Cell] => [cellOf(border.split("-")[0]), cellOf(border.split("-")[1])];
    if (word === BORDERS) level.borders = others.map(ends);
    else if (word === DISTINCT_LINES) level.hasDistinctLines = true;
    else if (others[0] === "=" || others[0] === "x") level.signs.push([cellOf(word), others[0], cellOf(others[1])]);
    else isWhole = false;
  }
  return isWhole ? level : null;
}

export function writeLevel(level: Level, genre: Genre): string {
  const { rows, cols, extras, margins, clues, signs, rooms, borders } = level;
  const lines = [
    [rows, cols, ...extras].join(" "),
    ...(margins?.toReversed().map((margin) => margin.join(genre.margins === "runs" ? "\n" : " ")) ?? []),
    clues && writeWords(clues),
    ...signs.map(([one, sign, other]) => `${wordOf(one)} ${sign} ${wordOf(other)}`),
    level.hasDistinctLines && DISTINCT_LINES,
    rooms && writeWords(rooms),
    borders.length && [BORDERS, ...borders.map((cells) => cells.map(wordOf).join("-"))].join(" "),
  ];
  return lines.filter(Boolean).join("\n");
}

/** The clues of a nonogram whose solution is `drawing`. */
export function runsOf(drawing: Cell[], rows: number, cols: number): Level["margins"] {
  const drawn = new Set(drawing.map(String));
  const runs = (line: string[]): string => (line.join("").match(/@+/g) ?? [""]).map((run) => run.length).join(" ");
  const mark = (cell: Cell): string => (drawn.has(String(cell)) ? "@" : ".");
  return [gridOf(rows, cols, mark).map(runs), gridOf(cols, rows, ([col, row]) => mark([row, col])).map(runs)];
}

/** With no clue. Where there are only rooms, each row is one. */
export function blankLevel(genre: Genre, rows: number, cols: number): Level {
  const extras = genre.third === "stars" ? [1] : genre.third === "fleet" ? USUAL_FLEET : [];
  const rooms = genre.hasRooms ? gridOf(rows, cols, ([row]) => String(genre.clues === "none" ? row + 1 : 1)) : null;
  const empty = {
    rows,
    cols,
    extras,
    margins: null,
    clues: null,
    signs: [],
    hasDistinctLines: false,
    rooms,
    borders: [],
  };
  return resizedLevel(empty, genre, rows, cols);
}

/** A new cell joins the room beside it. */
export function resizedLevel(level: Level, genre: Genre, rows: number, cols: number): Level {
  const isInside = ([row, col]: Cell): boolean => row < rows && col < cols;
  const nearest = ([row, col]: Cell): string =>
    at(level.rooms, [Math.min(row, level.rows - 1), Math.min(col, level.cols - 1)]) ?? "1";
  const margin = (side: 0 | 1, length: number): string[] =>
    Array.from({ length }, (_, line) => level.margins?.[side][line] ?? (genre.margins === "runs" ? "0" : EMPTY));
  return {
    ...level,
    rows,
    cols,
    margins: genre.margins === "none" ? null : [margin(0, rows), margin(1, cols)],
    clues: genre.clues === "none" ? null : resized(level.clues, rows + extra(genre), cols + extra(genre), EMPTY),
    signs: level.signs.filter(([one, , other]) => isInside(one) && isInside(other)),
    rooms: level.rooms && gridOf(rows, cols, nearest),
    borders: level.borders.filter((cells) => cells.every(isInside)),
  };
}

export const bordersWithout = ({ borders }: Level, cell: Cell): Level["borders"] =>
  borders.filter((cells) => !holds(cells, cell));
