/** The two founding problems, and the methods that are compared on each. */

import { boardData } from "../board/data";
import { at, type Grid, gridOf, HOLE, OPEN, sides, writeBoard } from "../board/grid";
import type { Cell, Lesson, ProblemSpec } from "../solver/protocol";

export type Topic = "bishops" | "princesses";
export type Method = "backtrack" | "colour-split" | "matching" | "subsets" | "grow";

interface Plan {
  methods: Method[];
  /** A tap turns either into the other. New cells are the first. */
  symbols: [string, string];
  /** The least and the greatest side. */
  sides: [number, number];
  /** Between the sides that are plotted. */
  stride: number;
  rules: ProblemSpec;
}

export const PLANS: Record<Topic, Plan> = {
  bishops: {
    methods: ["backtrack", "colour-split", "matching"],
    symbols: [OPEN, HOLE],
    sides: [2, 12],
    stride: 1,
    rules: { piece: "bishop" },
  },
  princesses: {
    methods: ["subsets", "grow"],
    symbols: ["Y", "S"],
    sides: [3, 10],
    stride: 0.5,
    rules: { connected: "edges", cells: { within: [[7, 7]] } },
  },
};

export function lessonOf(topic: Topic, board: Grid, method: Method): Lesson {
  const isCount = topic === "princesses";
  // By their cells and not their label, which a class with no S lacks.
  const seats = board.flatMap((symbols, row) =>
    symbols.flatMap((symbol, col): Cell[] => (symbol === "S" ? [[row, col]] : [])),
  );
  const quota: ProblemSpec = isCount ? { among: [[seats, [], [[4, null]]]] } : {};
  const statement = { spec: { ...PLANS[topic].rules, ...quota }, board: boardData(writeBoard(board)), numbers: {} };
  return { statement, isCount, method };
}

/** The board cut down, or repeated, to this side. A half stands for one more column. */
export function tiled(board: Grid, side: number): Grid {
  const [rows, cols] = sides(board);
  return gridOf(Math.floor(side), Math.ceil(side), ([row, col]) => at(board, [row % rows, col % cols]) ?? OPEN);
}
