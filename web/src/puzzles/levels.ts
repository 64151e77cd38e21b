/** Puts a whole level into the state. The last level of every other genre is kept, with its marks. */

import type { LevelText } from "../solver/protocol";
import { FIRST_STATE } from "../state/examples";
import { noMarks, type State } from "../state/schema";

export function putLevel(state: State, level: LevelText & Partial<State["puzzle"]>): void {
  const { genre, text, marks, drawing } = state.puzzle;
  const levels = Object.entries({ ...state.puzzle.others, [genre]: { text, marks, drawing } });
  const others = Object.fromEntries(levels.filter(([other]) => other !== level.genre));
  Object.assign(state.puzzle, { others, marks: noMarks(), drawing: null }, level);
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
