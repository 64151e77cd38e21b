/** A player's marks. */

import { gridOf, holds, without } from "../board/grid";
import type { Brush } from "../board/useStroke";
import type { Cell, PuzzleAnswer } from "../solver/protocol";
import type { Marks } from "../state/schema";
import { change, state } from "../state/store";
import type { Level } from "./level";

export type Side = "chosen" | "notChosen";

export const setMarks = (marks: Marks, group?: unknown): void => change(({ puzzle }) => (puzzle.marks = marks), group);

/** A stroke that starts on a mark of its side rubs out. The `given` cells take none. */
export function markingBrush(side: Side, given: Cell[]): Brush {
  return (start) => {
    const [isAdding, group] = [!holds(state.value.puzzle.marks[side], start), {}];
    return (cell) => {
      const { chosen, notChosen } = state.value.puzzle.marks;
      const marks = { chosen: without(chosen, cell), notChosen: without(notChosen, cell), groups: [] };
      if (isAdding && !holds(given, cell)) marks[side].push(cell);
      setMarks(marks, group);
    };
  };
}

/** From corner to corner. It replaces the rectangles that it meets, and a tap on one removes that. */
export const rectangleBrush: Brush = (start) => {
  const [{ marks }, group] = [state.value.puzzle, {}];
  return (cell) => {
    const [top, left] = [Math.min(start[0], cell[0]), Math.min(start[1], cell[1])];
    const [rows, cols] = [Math.abs(start[0] - cell[0]) + 1, Math.abs(start[1] - cell[1]) + 1];
    const rectangle = gridOf(rows, cols, ([row, col]): Cell => [top + row, left + col]).flat();
    const others = marks.groups.filter((other) => !other.some((it) => holds(rectangle, it)));
    const isRemoval = rectangle.length === 1 && others.length < marks.groups.length;
    setMarks({ ...marks, groups: isRemoval ? others : [...others, rectangle] }, group);
  };
};

/** Those that still suit a level that may have been edited, with the chosen cells that its clues show. */
export function fittedMarks(marks: Marks, { rows, cols }: Level, answer: PuzzleAnswer | undefined): Marks {
  const isInside = ([row, col]: Cell): boolean => row < rows && col < cols;
  const isFree = (cell: Cell): boolean => isInside(cell) && !holds(answer?.given, cell);
  const shown = answer?.given.filter((cell) => holds(answer.finding?.cells, cell)) ?? [];
  return {
    chosen: [...marks.chosen.filter(isFree), ...shown],
    notChosen: marks.notChosen.filter(isFree),
    groups: marks.groups.filter((group) => group.every(isInside)),
  };
}
