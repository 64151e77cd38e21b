/** What each tool does to the problem. A stroke that starts on what it paints rubs that out. */

import {
  at,
  type Grid,
  HOLE,
  holds,
  isClosed,
  isLabel,
  OPEN,
  painted,
  readBoard,
  readWords,
  resized,
  separated,
  sides,
  unusedLetter,
  WALL,
  without,
  writeBoard,
  writeWords,
} from "../board/grid";
import type { Editing } from "../board/Surface";
import type { Brush } from "../board/useStroke";
import type { Cell } from "../solver/protocol";
import { DECIMAL } from "../state/entries";
import type { Problem } from "../state/schema";
import { changeProblem, state } from "../state/store";

export type Tool = "hole" | "wall" | "open" | "label" | "room" | "weights" | "prices" | "require" | "forbid";

/** What a tool that paints a text will take. */
export const INKS: Partial<Record<Tool, RegExp>> = {
  label: /^(\p{L}[\p{L}\p{N}]{0,11}|[1-9]\d{0,5})$/u,
  weights: DECIMAL,
  prices: DECIMAL,
};

/** Those of cells that have not been painted. */
const USUAL_NUMBER = "1";

type Dab = (problem: Problem, board: Grid, cell: Cell) => void;

function unmark(problem: Problem, cell: Cell): void {
  problem.require = without(problem.require, cell);
  problem.forbid = without(problem.forbid, cell);
}

function symbolDab(symbol: string): Dab {
  return (problem, board, cell) => {
    problem.board = writeBoard(painted(board, cell, symbol));
    if (isClosed(symbol) || symbol === OPEN) unmark(problem, cell);
  };
}

function numberDab(layer: "weights" | "prices", number: string): Dab {
  return (problem, board, cell) => {
    problem.files[layer] = problem[layer] ? problem.files[layer] : "";
    const numbers = resized(readWords(problem[layer] ?? USUAL_NUMBER), ...sides(board), USUAL_NUMBER);
    problem[layer] = writeWords(painted(numbers, cell, number));
  };
}

const clearDab: Dab = (problem, board, cell) => {
  symbolDab(OPEN)(problem, board, cell);
  if (problem.weights) numberDab("weights", USUAL_NUMBER)(problem, board, cell);
  if (problem.prices) numberDab("prices", USUAL_NUMBER)(problem, board, cell);
};

/** A room that it cuts in two becomes two rooms. */
function roomDab(room: string): Dab {
  return (problem, board, cell) => {
    const [cut = OPEN, rooms] = [at(board, cell), painted(board, cell, room)];
    problem.board = writeBoard(isLabel(cut) && cut !== room ? separated(rooms, cut) : rooms);
  };
}

function markDab(list: "require" | "forbid", isOn: boolean): Dab {
  return (problem, board, cell) => {
    unmark(problem, cell);
    if (isOn && !isClosed(at(board, cell))) problem[list].push(cell);
  };
}

function dabOf(tool: Tool, ink: string, problem: Problem, board: Grid, start: Cell): Dab {
  const first = at(board, start) ?? OPEN;
  switch (tool) {
    case "weights":
    case "prices":
      return numberDab(tool, ink);
    case "require":
    case "forbid":
      return markDab(tool, !holds(problem[tool], start));
    case "room":
      return roomDab(isLabel(first) ? first : unusedLetter(board));
    case "open":
      return clearDab;
    default: {
      const symbol = { hole: HOLE, wall: WALL, label: ink }[tool];
      return symbolDab(symbol === first ? OPEN : symbol);
    }
  }
}

export function brushOf(tool: Tool, ink: string): Brush {
  return (start) => {
    const { problem } = state.value.solve;
    const board = readBoard(problem.board);
    if (!board || INKS[tool]?.test(ink) === false) return () => {};
    const dab = dabOf(tool, ink, problem, board, start);
    return (cell) => changeProblem((draft) => dab(draft, readBoard(draft.board) ?? board, cell), dab);
  };
}

/** A number is a weight, unless the tool paints prices or labels. A word is a label, and nothing clears the cell. */
export function typeOn(tool: Tool): Editing["type"] {
  function dabOfTyped(typed: string): Dab | undefined {
    if (!typed) return clearDab;
    if (tool !== "label" && DECIMAL.test(typed)) return numberDab(tool === "prices" ? tool : "weights", typed);
    return INKS.label?.test(typed) ? symbolDab(typed) : undefined;
  }
  return (cell, typed, group) =>
    changeProblem((problem) => dabOfTyped(typed)?.(problem, readBoard(problem.board) ?? [], cell), group);
}

/** It keeps its size if that can be painted, and the rules stay. */
export function clearBoard(problem: Problem): void {
  const [rows, cols] = sides(readBoard(problem.board) ?? resized(null, 8, 8, OPEN));
  const board = writeBoard(resized(null, rows, cols, OPEN));
  Object.assign(problem, { board, weights: null, prices: null, require: [], forbid: [], layers: [], placement: null });
}

export function resize(problem: Problem, rows: number, cols: number): void {
  const isInside = ([row, col]: Cell): boolean => row < rows && col < cols;
  problem.board = writeBoard(resized(readBoard(problem.board), rows, cols, OPEN));
  problem.weights &&= writeWords(resized(readWords(problem.weights), rows, cols, USUAL_NUMBER));
  problem.prices &&= writeWords(resized(readWords(problem.prices), rows, cols, USUAL_NUMBER));
  problem.require = problem.require.filter(isInside);
  problem.forbid = problem.forbid.filter(isInside);
}
