/** Puts what has been read into the state. */

import * as v from "valibot";
import { boardData, boardText, missingAsZero } from "../board/data";
import { putLevel } from "../puzzles/levels";
import { removeRule } from "../solve/removal";
import type { Imported } from "../solver/protocol";
import { EXAMPLES, PLAIN } from "../state/examples";
import { LONGEST_ENTRY } from "../state/entries";
import { ALL_OPTIONS } from "../state/options";
import { isEqual } from "../state/plain";
import { type Layer, type Problem, schema, type Solve, type State } from "../state/schema";

export type Lesson = Exclude<State["learn"]["topic"], "contests">;

/** Most plans start from a share of each layer, and can take long to prove. */
const USUAL = { target: "20%", gap: "1%" };

export const lessonInView = ({ view, learn: { topic } }: State): Lesson | null =>
  view === "learn" && topic !== "contests" ? topic : null;

/** Null unless the board suits the lesson. */
export function boardFor(lesson: Lesson, board: string | null): string | null {
  const [rows, { learn }] = [board?.toUpperCase(), schema.entries];
  const own = lesson === "counting" ? learn.entries.counting.wrapped : learn.entries[lesson];
  return v.is(own.entries.board, rows) ? rows : null;
}

const exampleOf = ({ example }: Solve): Problem | undefined =>
  Object.values(EXAMPLES).find((it) => it.example === example)?.problem;

/** A problem with only those rules of `solve` that are still as its example had them. */
export function inherited(solve: Solve): Problem {
  const example = exampleOf(solve);
  const kept = ALL_OPTIONS.filter(([key]) => example && isEqual(solve.problem[key], example[key]));
  const rules = Object.fromEntries(kept.map(([key]) => [key, solve.problem[key]]));
  return { ...PLAIN, board: solve.problem.board, prices: solve.problem.prices, ...rules };
}

function dropInherited(solve: Solve): void {
  const [{ problem }, rules] = [solve, inherited(solve)];
  for (const [key, option] of ALL_OPTIONS) {
    if (!isEqual(rules[key], option.unused)) removeRule(problem, key, option);
  }
}

/** Whether it has the size of the board of Solve, and that is no example. */
function matchesOwnBoard(solve: Solve, { rows, cols }: Imported): boolean {
  const before = boardData(solve.problem.board).rows;
  return !exampleOf(solve) && before.length === rows && before[0]?.length === cols;
}

export const keepsLayers = (solve: Solve, imported: Imported): boolean =>
  imported.kind !== "layers" && matchesOwnBoard(solve, imported);

/** One more raster may be corrected costs, a species or cells to lock, and only the user knows which. */
export function needsKind(solve: Solve, imported: Imported): boolean {
  const hasCosts = solve.problem.weights !== null || solve.problem.prices !== null;
  return imported.kind === "weights" && imported.placement !== null && hasCosts && matchesOwnBoard(solve, imported);
}

const asEntry = (name: string): string =>
  name
    .replace(/\p{Cc}/gu, " ")
    .trim()
    .slice(0, LONGEST_ENTRY);

function layersOf({ numbers, names }: Imported, file: string, before: number): Layer[] {
  const stem = file.replace(/\.\w+$/, "");
  const unnamed = (place: number): string => (numbers.length > 1 ? `${stem} ${place + 1}` : stem || `${before + 1}`);
  return numbers.map((numbers, place) => {
    const name = asEntry(names[place] ?? unnamed(place));
    return { name, numbers, use: "sum", ends: [USUAL.target, ""] };
  });
}

export interface Choices {
  /** Which puzzle, if there are several. */
  place: number;
  keepsRules: boolean;
  /** Its name, or nothing for a text. */
  file: string;
}

function adoptInSolve(solve: Solve, imported: Imported, { keepsRules, file }: Choices): void {
  const [{ problem }, { kind, board, numbers }] = [solve, imported];
  if (board) {
    if (!keepsRules) dropInherited(solve);
    const layers = keepsLayers(solve, imported) ? problem.layers : [];
    const cleared = { weights: null, prices: null, require: [], forbid: [], layers };
    Object.assign(problem, cleared, { board: boardText(board), placement: board.placement ?? null });
    solve.example = null;
  }
  problem.placement ??= imported.placement;
  // A cell with no number is closed, and has 0 should it be opened.
  if (kind === "weights" || kind === "prices") {
    problem[kind] = missingAsZero(numbers[0] ?? "");
    problem.files[kind] = asEntry(file);
  }
  if (kind === "prices") problem.added = [...new Set([...problem.added, "budget"])];
  if (kind === "layers") {
    if (!problem.layers.length) [solve.question, problem.gap] = ["min", problem.gap || USUAL.gap];
    problem.layers.push(...layersOf(imported, file, problem.layers.length));
  }
  solve.index = 0;
}

export function adopt(state: State, imported: Imported, choices: Choices): void {
  const [level, lesson] = [imported.puzzles[choices.place], lessonInView(state)];
  if (level) putLevel(state, level);
  else if (lesson)
    Object.assign(state.learn[lesson], {
      board: boardFor(lesson, imported.board && boardText(imported.board)),
      frame: 0,
    });
  else {
    state.view = "solve";
    adoptInSolve(state.solve, imported, choices);
  }
}
