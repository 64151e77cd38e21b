/** The requests and replies of `web/solver`. */

import type { Message } from "../../generated/solver";

export type { Argument, Message } from "../../generated/solver";

export type Cell = [row: number, col: number];

export interface Picture {
  svg: string;
  /** The left, top, width and height of the board in it; two for a puzzle with two solutions. */
  frames: [number, number, number, number][];
  rows: number;
  cols: number;
}

export interface Fault {
  field: string | null;
  message: Message;
  isLimit: boolean;
}

/** What the page finds wrong by itself. */
export interface Slip {
  field: string | null;
  slip: "whole" | "number" | "backwards" | "twice" | "sized" | "crash" | "unloaded" | "unreadable";
}

export type Trouble = Fault | Slip;

export interface Progress {
  fraction: number;
  best: string | null;
  bound: string | null;
  steps: number;
}

/** The library's form, and the files that it points to. */
export interface Statement {
  board: string;
  form: Record<string, unknown>;
  files: string[];
}

export interface Answer {
  picture: Picture | null;
  notes: Message[];
  value: string | null;
  bound: string | null;
  cover: number | null;
  hasMore: boolean | null;
  size: number | null;
  weight: string | null;
  price: string | null;
  cells: Cell[];
  heat: string[];
  work: {
    method: string | null;
    steps: number;
    seconds: number;
    obstacle: Message | null;
    symmetries: number | null;
  } | null;
}

export type Kind = "board" | "weights" | "prices" | "puzzle";

export interface Imported {
  kind: Kind;
  rows: number;
  cols: number;
  board: string | null;
  numbers: string | null;
  puzzles: [genre: string, text: string][];
  notes: Message[];
}

export interface Genre {
  name: string;
  about: string;
  clues: "numbers" | "walls" | "corners" | "stones" | null;
  third: "stars" | "total" | null;
  hasRooms: boolean;
  hasHoles: boolean;
}

export interface Catalogue {
  genres: Genre[];
  contests: { name: string; alias: string | null; about: string; sample: string }[];
}

export interface Lap {
  /** Null if it was stopped. */
  value: string | null;
  steps: number;
}

export type Event = "Placed" | "Attacked" | "Found" | "Short" | "Broken" | "Stuck" | "Tried" | "Shifted";

export interface Snapshot {
  picture: Picture;
  moment: { frame: number; steps: number; found: number; event: Event; chosen: Cell[]; focus: Cell[] } | null;
}

export interface ContestAnswer {
  description: string;
  isCount: boolean;
  output: string | null;
  cases: number;
  picture: Picture | null;
  hasChoice: boolean;
}

export interface PuzzleAnswer {
  blank: Picture;
  link: string | null;
  notes: Message[];
  finding: {
    verdict: "none" | "unique" | "many";
    picture: Picture;
    cells: Cell[];
    flagged: Cell[];
    conflict: Message | null;
  } | null;
}

export type Lesson = Statement & { isCount: boolean; method: string };

export interface Tasks {
  catalogue: [Record<string, never>, Catalogue];
  ask: [Statement & { question: string; index: number; seed: number; proof: boolean; milliseconds?: number }, Answer];
  import: [
    {
      kind: Kind | null;
      spelling: object;
      board: string;
      hasWeights: boolean;
      genre: string | null;
      usualGenre: string;
      stars: number | null;
    },
    Imported,
  ];
  lap: [Lesson & { milliseconds: number }, Lap];
  snapshot: [Lesson & { from: number; until: number }, Snapshot];
  contest: [{ name: string; input: string; case: number }, ContestAnswer];
  puzzle: [{ genre: string; text: string }, PuzzleAnswer];
  make: [{ genre: string; size: number; stars: number | null; difficulty: string; seed: number }, string];
}

export type Task = keyof Tasks;
export type Request<T extends Task> = Tasks[T][0];
export type Reply<T extends Task> = Tasks[T][1];

/** What is known of a request so far. A worker's message holds one of these fields. */
export interface News<R> {
  progress?: Progress;
  draft?: R;
  reply?: R;
  fault?: Trouble;
}

export interface Order {
  module: WebAssembly.Module;
  request: string;
  file: Uint8Array;
}
