/** All that a link holds. It is version 1 of a stored format: add only what is optional, or migrate. */

import * as v from "valibot";
import { entry } from "./entries";
import { SCHEMAS } from "./options";

export const QUESTIONS = ["max", "min", "count", "list", "sample", "heatmap"] as const;
export const VIEWS = ["solve", "learn", "puzzles"] as const;
export const TOPICS = ["bishops", "princesses", "contests"] as const;
export const QUOTAS = ["at_least", "at_most", "exactly"] as const;

export const MOST_QUOTAS = 20;
export const LAST_FRAME = 2_000_000;

// A control character could act on the terminal that a command is pasted into.
const text = v.pipe(
  v.string(),
  v.check((text) => !/[^\n\P{Cc}]/u.test(text)),
);

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const whole = upTo(2 ** 32 - 1);
const cells = v.pipe(v.array(v.tuple([whole, whole])), v.maxLength(10_000));

const problem = v.object({
  board: text,
  weights: v.nullable(text),
  prices: v.nullable(text),
  require: cells,
  forbid: cells,
  ...SCHEMAS,
  isTotal: v.boolean(),
  only: v.picklist(["", "largest", "smallest", "heaviest", "lightest"]),
  quotas: v.pipe(
    v.array(v.object({ label: entry, kind: v.picklist(QUOTAS), chosen: entry })),
    v.maxLength(MOST_QUOTAS),
  ),
});

const lesson = (board: RegExp, ...methods: string[]) =>
  v.object({ board: v.pipe(v.string(), v.regex(board)), method: v.picklist(methods), frame: upTo(LAST_FRAME) });

export const schema = v.object({
  view: v.picklist(VIEWS),
  solve: v.object({ problem, question: v.picklist(QUESTIONS), index: whole, seed: whole, proof: v.boolean() }),
  learn: v.object({
    topic: v.picklist(TOPICS),
    bishops: lesson(/^[.0]{1,12}(\n[.0]{1,12}){0,11}$/, "backtrack", "colour-split", "matching"),
    princesses: lesson(/^[SY]{1,12}(\n[SY]{1,12}){0,11}$/, "subsets", "grow"),
    /** With no input, it is the problem's sample. */
    contest: v.object({ name: entry, input: v.nullable(v.string()), case: whole }),
  }),
  puzzle: v.object({ genre: entry, text, showsSolution: v.boolean() }),
});

export type State = v.InferOutput<typeof schema>;
export type Solve = State["solve"];
export type Problem = Solve["problem"];
export type Question = Solve["question"];

export const asksForBest = (question: string): question is "max" | "min" => question === "max" || question === "min";
