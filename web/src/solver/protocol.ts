/** The tasks of `web/solver`. Their types are generated from its Rust, alike for each of its modules. */

import type * as solver from "../../generated/questions";

export type * from "../../generated/questions";

export type Cell = solver.Place;

/** What the page finds wrong by itself. */
export interface PageError {
  field: string | null;
  code:
    "whole" | "number" | "target" | "set" | "shape" | "twice" | "sized" | "level" | "crash" | "unloaded" | "unreadable";
}

export type Trouble = solver.Fault | PageError;

interface Replies {
  ask: solver.Answer;
  lap: solver.Lap;
  snapshot: solver.Snapshot;
  contests: solver.ListedContest[];
  contest: solver.ContestAnswer;
  genres: solver.Genre[];
  puzzle: solver.PuzzleAnswer;
  make: solver.LevelText;
  marked: solver.Marked;
  hint: solver.ShownHint;
  explain: solver.Explanation;
  import: solver.Imported;
  snippets: solver.Snippets;
  puzzleSnippets: solver.Snippets;
}

interface Jobs {
  questions: solver.QuestionJob;
  puzzles: solver.PuzzleJob;
  files: solver.FileJob;
}

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
export type Module = keyof Jobs;
export type Task = KeysOf<Jobs[Module]>;
export type Request<T extends Task> = Extract<Jobs[Module], Record<T, unknown>>[T];
export type Reply<T extends Task> = Replies[T];

export const MODULES: { [M in Module as KeysOf<Jobs[M]>]: M } = {
  ask: "questions",
  lap: "questions",
  snapshot: "questions",
  contests: "questions",
  contest: "questions",
  genres: "puzzles",
  puzzle: "puzzles",
  make: "puzzles",
  marked: "puzzles",
  hint: "puzzles",
  explain: "puzzles",
  import: "files",
  snippets: "files",
  puzzleSnippets: "files",
};

/** What is known of a request so far. A worker's message holds one of these fields. */
export interface News<R> {
  progress?: solver.Progress;
  draft?: R;
  reply?: R;
  fault?: Trouble;
}

export interface Order {
  name: Module;
  module: WebAssembly.Module;
  request: string;
  file: Uint8Array;
}
