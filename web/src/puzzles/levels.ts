/** Puts a whole level into the state. The last level of every other genre is kept. */

import type { LevelText } from "../solver/protocol";
import { noMarks, type State } from "../state/schema";

export function putLevel(state: State, { genre, text }: LevelText): void {
  const { puzzle } = state;
  const levels = Object.entries({ ...puzzle.others, [puzzle.genre]: puzzle.text });
  const others = Object.fromEntries(levels.filter(([other]) => other !== genre));
  Object.assign(puzzle, { genre, text, others, marks: noMarks(), drawing: null });
  state.view = "puzzles";
}
