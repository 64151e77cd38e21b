/** The tools of each genre, and what they do to a level. A stroke that starts on what it paints rubs that out. */

import { signal } from "@preact/signals";
import { at, holds, isSame, painted, separated, unusedLetter, without } from "../board/grid";
import type { Editing } from "../board/Surface";
import type { Brush } from "../board/useStroke";
import type { Cell, Clues, Genre } from "../solver/protocol";
import { isEqual } from "../state/plain";
import { change, state } from "../state/store";
import { bordersWithout, EMPTY, hasBits, type Level, readLevel, runsOf, type Sign, writeLevel } from "./level";

export type Tool =
  | "extend"
  | "room"
  | "number"
  | "wall"
  | "black"
  | "white"
  | "sun"
  | "moon"
  | "equal"
  | "opposite"
  | "tree"
  | "water"
  | "ship"
  | "draw"
  | "hole"
  | "erase";

const HOLE = "#";
const TOOLS: Record<Clues, Tool[]> = {
  none: [],
  inCells: ["number"],
  onWalls: ["number", "wall"],
  ofRooms: ["number"],
  atCorners: ["number"],
  stones: ["black", "white"],
  bits: ["black", "white"],
  bitsAndSigns: ["sun", "moon", "equal", "opposite"],
  rings: ["number"],
  trees: ["tree", "number"],
  ships: ["number", "ship", "water"],
};

export function toolsOf({ clues, hasRooms, hasHoles, margins }: Genre): Tool[] {
  const tools: (Tool | false)[] = [
    hasRooms && "extend",
    hasRooms && "room",
    margins === "runs" && "draw",
    ...TOOLS[clues],
    hasHoles && "hole",
    clues !== "none" && "erase",
  ];
  return tools.filter((tool) => tool !== false);
}

/** What the tool for numbers will take. */
export const clueForm = ({ clues }: Genre): RegExp => (clues === "rings" ? /^(0|[1-8?]{1,4})$/ : /^(\d{1,3}|\?)$/);

export function setLevel(level: Level, genre: Genre, group?: unknown): void {
  change(({ puzzle }) => (puzzle.text = writeLevel(level, genre)), group);
}

/** Row -1 holds the counts of the columns, and column -1 those of the rows. */
export function clueAt(level: Level, [row, col]: Cell): string | undefined {
  return row < 0 ? level.margins?.[1][col] : col < 0 ? level.margins?.[0][row] : at(level.clues, [row, col]);
}

/** The level as it was, if the clue has no place there. */
function withClue(level: Level, genre: Genre, cell: Cell, clue: string): Level {
  const [[row, col], { margins, clues }] = [cell, level];
  const isCount = genre.margins === "counts" && /^\d+$/.test(clue);
  if (row >= 0 && col >= 0) {
    const signs = level.signs.filter(
      ([one, , other]) => clue !== EMPTY || at(clues, cell) !== EMPTY || !holds([one, other], cell),
    );
    return clues && !isCount ? { ...level, signs, clues: painted(clues, cell, clue) } : level;
  }
  if (!margins || row === col || !(isCount || clue === EMPTY)) return level;
  return {
    ...level,
    margins: row < 0 ? [margins[0], margins[1].with(col, clue)] : [margins[0].with(row, clue), margins[1]],
  };
}

/** A room that this cuts in two becomes two rooms. */
function withRoom(level: Level, cell: Cell, room: string): Level {
  const cut = at(level.rooms, cell) ?? room;
  if (!level.rooms || cut === room) return level;
  const rooms = painted(level.rooms, cell, room);
  return { ...level, rooms: cut === HOLE ? rooms : separated(rooms, cut), borders: bordersWithout(level, cell) };
}

/** The first of the two cells that a sign is to join. */
export const signStart = signal<Cell | null>(null);

function withSign(level: Level, cell: Cell, sign: Sign[1]): Level {
  const start = signStart.value;
  const isBeside = start && Math.abs(start[0] - cell[0]) + Math.abs(start[1] - cell[1]) === 1;
  signStart.value = isBeside || (start && isSame(start, cell)) ? null : cell;
  if (!isBeside) return level;
  const fresh: Sign = start[0] + start[1] < cell[0] + cell[1] ? [start, sign, cell] : [cell, sign, start];
  const others = level.signs.filter(([one, , other]) => !isEqual([one, other], [fresh[0], fresh[2]]));
  return { ...level, signs: level.signs.some((it) => isEqual(it, fresh)) ? others : [...others, fresh] };
}

type Dab = (level: Level, cell: Cell) => Level;

function dabOf(tool: Exclude<Tool, "draw">, ink: string, genre: Genre, level: Level, start: Cell): Dab {
  if (tool === "equal" || tool === "opposite") return (now, cell) => withSign(now, cell, tool === "equal" ? "=" : "x");
  if (tool === "extend" || tool === "room" || (tool === "hole" && !level.clues)) {
    const room = { extend: at(level.rooms, start) ?? HOLE, room: unusedLetter(level.rooms ?? []), hole: HOLE }[tool];
    return (now, cell) => withRoom(now, cell, room);
  }
  const [black, white] = hasBits(genre) ? ["1", "2"] : ["b", "w"];
  const clues = { number: ink, ship: ink, wall: "x", tree: "x", water: "x", hole: HOLE, erase: EMPTY };
  const clue = { ...clues, black, white, sun: black, moon: white }[tool];
  return (now, cell) => withClue(now, genre, cell, clue === clueAt(level, start) ? EMPTY : clue);
}

function edit(genre: Genre, dab: (level: Level) => Level, group: unknown): void {
  const level = readLevel(state.value.puzzle.text, genre);
  if (level) setLevel(dab(level), genre, group);
}

export function brushOf(tool: Exclude<Tool, "draw">, ink: string, genre: Genre): Brush {
  return (start) => {
    const level = readLevel(state.value.puzzle.text, genre);
    if (!level || (tool === "number" && !clueForm(genre).test(ink))) return () => {};
    const dab = dabOf(tool, ink, genre, level, start);
    return (cell) => edit(genre, (now) => dab(now, cell), dab);
  };
}

/** Draws the picture of a nonogram, which is `shown` until it has been drawn on. Its clues follow. */
export function drawingBrush(level: Level, genre: Genre, shown: Cell[]): Brush {
  return (start) => {
    const [isAdding, group] = [!holds(shown, start), {}];
    let drawing = shown;
    return (cell) => {
      drawing = [...without(drawing, cell), ...(isAdding ? [cell] : [])].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      const text = writeLevel({ ...level, margins: runsOf(drawing, level.rows, level.cols) }, genre);
      change(({ puzzle }) => Object.assign(puzzle, { drawing, text }), group);
    };
  };
}

/** A number is a clue, and nothing clears the cell. */
export function typeOn(genre: Genre): Editing["type"] {
  return (cell, typed, group) => {
    const isClue = hasBits(genre)
      ? /^[12]$/.test(typed)
      : toolsOf(genre).includes("number") && clueForm(genre).test(typed);
    if (isClue || !typed) edit(genre, (level) => withClue(level, genre, cell, typed || EMPTY), group);
  };
}
