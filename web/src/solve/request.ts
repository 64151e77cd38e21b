/** From the state of Solve to the solver's request. */

import { boardData, labelsOf, numbersData } from "../board/data";
import type { PageError, ProblemSpec, Quota, Request, Statement } from "../solver/protocol";
import { Unreadable, WHOLE } from "../state/entries";
import { ALL_OPTIONS, type Context } from "../state/options";
import { asksForBest, type Problem, type Question, QUOTAS, type Solve } from "../state/schema";

export function contextOf({ board, prices, isTotal }: Problem, question: Question): Context {
  return { question, hasLabels: labelsOf(board).length > 0, hasPrices: !!prices, isTotal };
}

function quotasOf({ quotas }: Problem, field: (typeof QUOTAS)[number]): ProblemSpec {
  const own = quotas.filter(({ kind, chosen }) => kind === field && chosen.trim());
  if (own.some(({ chosen }) => !WHOLE.test(chosen.trim()))) throw new Unreadable("whole");
  const pairs = own.map(({ label, chosen }): Quota => [label, Number(chosen)]);
  if (new Map(pairs).size < pairs.length) throw new Unreadable("twice");
  return { [field]: pairs };
}

/** It chooses among the choices, and so means nothing to a best one. */
function onlyOf({ only, size, weights }: Problem, question: Question): ProblemSpec {
  if (!only || asksForBest(question)) return {};
  if (only === "heaviest" || only === "lightest")
    return weights ? { optimal: only === "heaviest" ? "max" : "min" } : {};
  if (size.some((end) => end.trim())) throw new Unreadable("sized");
  return { cells: only === "largest" ? "max" : "min" };
}

/** Or else the first entry that cannot be read. */
function specOf(problem: Problem, question: Question): ProblemSpec | PageError {
  const context = contextOf(problem, question);
  const parts: (readonly [field: string, part: () => ProblemSpec])[] = [
    ...ALL_OPTIONS.map(([key, { fields, spec }]) => [fields[0], () => spec(problem[key], context)] as const),
    ...QUOTAS.map((field) => [field, () => quotasOf(problem, field)] as const),
    ["only", () => onlyOf(problem, question)],
  ];
  const spec: ProblemSpec = { require: problem.require, forbid: problem.forbid };
  for (const [field, part] of parts) {
    try {
      Object.assign(spec, part());
    } catch (error) {
      if (error instanceof Unreadable) return { field, code: error.code };
      throw error;
    }
  }
  return spec;
}

/** If an entry cannot be read, the request only draws the board. */
export function requestOf({ problem, question, index, seed, proof }: Solve): [Request<"ask">, PageError | null] {
  const stated = specOf(problem, question);
  const [spec, error] = "code" in stated ? [{}, stated] : [stated, null];
  const statement: Statement = { spec, board: boardData(problem.board), numbers: {} };
  if (problem.weights) {
    statement.spec.weights = "weights";
    statement.numbers.weights = numbersData(problem.weights);
  }
  if (problem.prices && statement.spec.sum) statement.numbers.prices = numbersData(problem.prices);
  return [{ statement, question: error ? "draw" : question, index, seed, proof, milliseconds: null }, error];
}
