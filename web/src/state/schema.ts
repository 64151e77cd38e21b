/** All that a link holds. It is version 1 of a stored format: add only what is optional, or migrate. */

import * as v from "valibot";
import { ends, entry } from "./entries";
import { SCHEMAS } from "./options";

export const QUESTIONS = ["max", "min", "count", "list", "sample", "heatmap"] as const;
export const VIEWS = ["solve", "learn", "puzzles"] as const;
export const TOPICS = ["bishops", "princesses", "counting", "contests"] as const;
export const USES = ["sum", "shortfall", "district_sum", "require_where", "forbid_where", "none"] as const;
export const MODES = ["edit", "play", "explain"] as const;
export const COUNTED = ["zoo", "dominoes"] as const;

export const LAST_FRAME = 2_000_000;

// A control character could act on the terminal that a command is pasted into.
const text = v.pipe(
  v.string(),
  v.check((text) => !/[^\n\P{Cc}]/u.test(text)),
);

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const whole = upTo(2 ** 32 - 1);
const cells = v.pipe(v.array(v.tuple([whole, whole])), v.maxLength(10_000));
const matching = (form: RegExp) => v.pipe(v.string(), v.regex(form));

const short = upTo(2 ** 16 - 1);
const tag = v.union([
  v.object({ text: v.string() }),
  v.object({ shorts: v.array(short) }),
  v.object({ doubles: v.array(v.string()) }),
]);
const placement = v.union([v.object({ ascii: v.string() }), v.object({ geotiff: v.array(v.tuple([short, tag])) })]);

const problem = v.object({
  board: text,
  weights: v.nullable(text),
  prices: v.nullable(text),
  require: cells,
  forbid: cells,
  ...SCHEMAS,
  isTotal: v.boolean(),
  /** The options that have a control although they ask for nothing yet. */
  added: v.optional(v.array(entry), () => []),
  layers: v.optional(v.array(v.object({ name: entry, numbers: text, use: v.picklist(USES), ends })), () => []),
  isMissingZero: v.optional(v.boolean(), false),
  /** The files that the weights and the prices came from. */
  files: v.optional(v.object({ weights: entry, prices: entry }), () => ({ weights: "", prices: "" })),
  placement: v.optional(v.nullable(placement), null),
});

const lesson = (board: RegExp, ...methods: string[]) =>
  v.object({ board: matching(board), method: v.picklist(methods), frame: upTo(LAST_FRAME) });

export const noMarks = (): Record<"chosen" | "notChosen" | "groups", never[]> => ({
  chosen: [],
  notChosen: [],
  groups: [],
});

const work = {
  text,
  marks: v.optional(v.object({ chosen: cells, notChosen: cells, groups: v.array(cells) }), noMarks),
  /** The picture from which a nonogram has its clues. */
  drawing: v.optional(v.nullable(cells), null),
};

/** The shapes of the two contest problems. */
export const COUNTED_BOARDS = { zoo: "..\n..\n..\n..", dominoes: "...\n...\n...\n..." };

export const schema = v.object({
  view: v.picklist(VIEWS),
  solve: v.object({
    problem,
    question: v.picklist(QUESTIONS),
    index: whole,
    seed: whole,
    proof: v.boolean(),
    /** The example that it began as, whose rules leave with its board. */
    example: v.optional(v.nullable(entry), null),
  }),
  learn: v.object({
    topic: v.picklist(TOPICS),
    bishops: lesson(/^[.0]{1,12}(\n[.0]{1,12}){0,11}$/, "backtrack", "colour-split", "matching"),
    princesses: lesson(/^[SY]{1,12}(\n[SY]{1,12}){0,11}$/, "subsets", "grow"),
    counting: v.optional(
      v.object({ board: matching(/^[.0]{1,6}(\n[.0]{1,6}){0,11}$/), problem: v.picklist(COUNTED), frame: upTo(72) }),
      { board: COUNTED_BOARDS.zoo, problem: "zoo", frame: 0 },
    ),
    /** With no input, it is the problem's sample. */
    contest: v.object({ name: entry, input: v.nullable(v.string()), case: whole }),
  }),
  puzzle: v.object({
    genre: entry,
    ...work,
    showsSolution: v.boolean(),
    mode: v.optional(v.picklist(MODES), "edit"),
    /** The last level of each other genre. */
    others: v.optional(v.record(entry, v.object(work)), () => ({})),
  }),
});

export type State = v.InferOutput<typeof schema>;
export type Solve = State["solve"];
export type Problem = Solve["problem"];
export type Layer = Problem["layers"][number];
export type Question = Solve["question"];
export type Marks = State["puzzle"]["marks"];

export const asksForBest = (question: string): question is "max" | "min" => question === "max" || question === "min";
