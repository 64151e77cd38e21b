/** From the state of Solve to the solver's request. */

import { boardData, labelsOf, missingAsZero } from "../board/data";
import type { PageError, Request, Statement } from "../solver/protocol";
import { targets, Unreadable } from "../state/entries";
import { ALL_OPTIONS, type Context, type Stated } from "../state/options";
import { asksForBest, type Layer, type Problem, type Question, type Solve } from "../state/schema";

export const fileOfLayer = (place: number): string => `layer${place + 1}`;

export const isUsedAs = ({ layers }: Problem, use: Layer["use"]): boolean => layers.some((it) => it.use === use);

export function hasDistricts(problem: Problem): boolean {
  return [...problem.districts, ...problem.districtCells].some(Boolean) || isUsedAs(problem, "district_sum");
}

/** Beside a shortfall the weights are no objective. They are then what a budget limits, unless there are prices. */
export function numbersInUse(problem: Problem): Pick<Problem, "weights" | "prices"> {
  const { weights, prices } = problem;
  return isUsedAs(problem, "shortfall") ? { weights: null, prices: prices ?? weights } : { weights, prices };
}

export function contextOf(problem: Problem, question: Question): Context {
  const { weights, perimeterCost, cover, isTotal } = problem;
  const tiles = problem.tiles.length > 0;
  return {
    labels: labelsOf(problem.board).length > 0,
    prices: !!numbersInUse(problem).prices,
    tiles,
    best: asksForBest(question),
    choices: !asksForBest(question),
    classes: ["count", "list", "sample"].includes(question),
    objective:
      !!(weights || perimeterCost || cover) || tiles || hasDistricts(problem) || isUsedAs(problem, "shortfall"),
    isTotal,
  };
}

/** Null if it asks for nothing. */
export function specOfLayer({ use, ends }: Layer, place: number): Stated | null {
  const file = fileOfLayer(place);
  if (use === "none") return null;
  if (use === "require_where" || use === "forbid_where") return { [use]: [file] };
  const [least, most] = targets(use === "shortfall" ? [ends[0], ""] : ends);
  if (use === "shortfall") return least ? { shortfall: [[file, least]] } : null;
  return least || most ? { [use]: [[file, [least, most]]] } : null;
}

/** Lists are joined. Only the size can be given twice otherwise. */
function merge(spec: Record<string, unknown>, part: Stated | null): void {
  for (const [field, value] of Object.entries(part ?? {})) {
    const before = spec[field];
    if (before !== undefined && !Array.isArray(before)) throw new Unreadable("sized");
    spec[field] = before?.concat(value) ?? value;
  }
}

/** Or else the first entry that cannot be read, under the key of its option or the file of its layer. */
function specOf(problem: Problem, question: Question): Stated | PageError {
  const context = contextOf(problem, question);
  const parts = [
    ...ALL_OPTIONS.map(([key, { spec }]) => [key, () => spec(problem[key], context)] as const),
    ...problem.layers.map((layer, place) => [fileOfLayer(place), () => specOfLayer(layer, place)] as const),
  ];
  const spec = { require: problem.require, forbid: problem.forbid };
  for (const [field, part] of parts) {
    try {
      merge(spec, part());
    } catch (error) {
      if (error instanceof Unreadable) return { field, code: error.code };
      throw error;
    }
  }
  return spec;
}

/** The files that `spec` names. */
function numbersOf(problem: Problem, spec: Stated): Statement["numbers"] {
  const [{ layers, isMissingZero }, { weights, prices }] = [problem, numbersInUse(problem)];
  const named = JSON.stringify([
    spec.weights,
    spec.sum,
    spec.shortfall,
    spec.district_sum,
    spec.require_where,
    spec.forbid_where,
  ]);
  const files = [
    ["weights", weights],
    ["prices", prices],
    ...layers.map(({ numbers }, place) => [fileOfLayer(place), isMissingZero ? missingAsZero(numbers) : numbers]),
  ];
  return Object.fromEntries(files.filter(([file]) => named.includes(`"${file}"`))) as Statement["numbers"];
}

/** If an entry cannot be read, the request only draws the board. */
export function requestOf({ problem, question, index, seed, proof }: Solve): [Request<"ask">, PageError | null] {
  const stated = specOf(problem, question);
  const [{ gap, ...spec }, error]: [Stated, PageError | null] = "code" in stated ? [{}, stated] : [stated, null];
  if (numbersInUse(problem).weights) spec.weights = "weights";
  const board = { ...boardData(problem.board), placement: problem.placement ?? undefined };
  const statement = { spec, board, numbers: numbersOf(problem, spec) };
  return [{ statement, question: error ? "draw" : question, index, seed, proof, gap, milliseconds: null }, error];
}
