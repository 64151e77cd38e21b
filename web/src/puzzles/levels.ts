/** Puts a whole level into the state. The last level of every other genre is kept, with its marks. */

import type { LevelText } from "../solver/protocol";
import { FIRST_STATE } from "../state/examples";
import { noMarks, type State } from "../state/schema";

type Puzzle = State["puzzle"];

/** By genre, with the one in view. */
export const levelsOf = ({ genre, text, marks, drawing, others }: Puzzle): Puzzle["others"] => ({
  ...others,
  [genre]: { text, marks, drawing },
});

export function keepOthers(puzzle: Puzzle, levels: Puzzle["others"]): void {
  puzzle.others = Object.fromEntries(Object.entries(levels).filter(([genre]) => genre !== puzzle.genre));
}

export function putLevel(state: State, level: LevelText & Partial<Puzzle>): void {
  const levels = levelsOf(state.puzzle);
  Object.assign(state.puzzle, { marks: noMarks(), drawing: null }, level);
  keepOthers(state.puzzle, levels);
  state.view = "puzzles";
}

/** It has this level, unsolved, and nothing else of its author's. */
export function stateToPlay(level: LevelText): State {
  return {
    ...FIRST_STATE,
    view: "puzzles",
    puzzle: { ...FIRST_STATE.puzzle, ...level, mode: "play", showsSolution: false },
  };
}
