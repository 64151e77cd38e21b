/**
 * The frontier DP, or broken-profile DP, as a learner would write it.
 *
 * Idea: decide the cells in reading order. The cells still to come depend on the past only through one bit for each
 * column, so all the partial choices with the same bits are one state, and only their number is kept.
 * Invariant: after each cell, a state's count is the number of ways to decide the cells so far that leave its bits.
 * Cost: at most 2^columns states a cell. Source: the transfer-matrix method.
 *
 * In the zoo, a column's bit says whether its last decided cell is chosen. With dominoes, it says whether its first
 * undecided cell is covered already.
 */

import { at, type Grid, OPEN, sides } from "../board/grid";
import type { COUNTED } from "../state/schema";

export type Counted = (typeof COUNTED)[number];
export type Move = "empty" | "chosen" | "covered" | "down" | "right" | "hole";

export interface State {
  /** One for each column, as `0` or `1`. */
  bits: string;
  count: bigint;
  /** The states before this cell that lead here. */
  sources: { bits: string; count: bigint; move: Move }[];
}

const withBit = (bits: string, col: number, bit: string): string => bits.slice(0, col) + bit + bits.slice(col + 1);

function movesOf(problem: Counted, board: Grid, [row, col]: [number, number], bits: string): [Move, string][] {
  const isFree = (down: number, right: number): boolean => at(board, [row + down, col + right]) === OPEN;
  const [cleared, set] = [withBit(bits, col, "0"), withBit(bits, col, "1")];
  if (!isFree(0, 0)) return [["hole", cleared]];
  const moves: [Move, string, boolean][] =
    problem === "zoo"
      ? [
          ["empty", cleared, true],
          ["chosen", set, bits[col] === "0" && bits[col - 1] !== "1"],
        ]
      : [
          ["covered", cleared, bits[col] === "1"],
          ["down", set, bits[col] === "0" && isFree(1, 0)],
          ["right", withBit(bits, col + 1, "1"), bits.slice(col, col + 2) === "00" && isFree(0, 1)],
        ];
  return moves.filter(([, , isAllowed]) => isAllowed).map(([move, next]) => [move, next]);
}

/** The states before any cell, and after each. */
export function tablesOf(problem: Counted, board: Grid): State[][] {
  const [rows, cols] = sides(board);
  const tables: State[][] = [[{ bits: "0".repeat(cols), count: 1n, sources: [] }]];
  for (let cell = 0; cell < rows * cols; cell++) {
    const reached = new Map<string, State>();
    for (const { bits, count } of tables[cell] ?? []) {
      for (const [move, next] of movesOf(problem, board, [Math.floor(cell / cols), cell % cols], bits)) {
        const state = reached.get(next) ?? { bits: next, count: 0n, sources: [] };
        state.count += count;
        state.sources.push({ bits, count, move });
        reached.set(next, state);
      }
    }
    tables.push([...reached.values()].sort((one, other) => one.bits.localeCompare(other.bits)));
  }
  return tables;
}

export const totalOf = (table: State[]): bigint => table.reduce((total, { count }) => total + count, 0n);
