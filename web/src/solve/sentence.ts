/** The problem as one sentence, with every rule that is in force. */

import { tellRange, Unreadable } from "../state/entries";
import { ALL_OPTIONS } from "../state/options";
import { asksForBest, type Problem, type Question, USES } from "../state/schema";
import { words } from "../words";
import type { Words } from "../words/english";
import { contextOf, hasDistricts, isUsedAs, specOfLayer } from "./request";

/** So many layers are named in one clause. */
const NAMED = 4;

/** What a choice consists of. */
export const thingsOf = (problem: Problem): keyof Words["statement"]["things"] =>
  hasDistricts(problem) ? "districts" : problem.tiles.length ? "tiles" : "cells";

/** What Most and Fewest go by. */
export function goalOf(problem: Problem): keyof Words["statement"]["goals"] {
  if (isUsedAs(problem, "shortfall")) return "shortfall";
  if (problem.perimeterCost.trim() || problem.cover.trim()) return "value";
  return problem.weights ? "weight" : "number";
}

function isInForce(spec: () => unknown): boolean {
  try {
    return spec() !== null;
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

export function clausesOfRules(problem: Problem, question: Question): string[] {
  const [t, context] = [words.value, contextOf(problem, question)];
  const inForce = ALL_OPTIONS.filter(([key, { spec }]) => isInForce(() => spec(problem[key], context)));
  return inForce.map(([key, { tell }]) => {
    const clause = key === "dominate" && problem.isTotal ? t.statement.totally : t.options[key][1];
    return clause(tell(problem[key], t));
  });
}

/** Layers with one use and one range share a clause. */
function clausesOfLayers({ layers }: Problem): string[] {
  const t = words.value;
  const inForce = layers.filter((layer, place) => isInForce(() => specOfLayer(layer, place)));
  return USES.flatMap((use) => {
    const byRange = new Map<string, string[]>();
    for (const { name, ends } of inForce.filter((layer) => layer.use === use)) {
      const range = use.endsWith("where") ? "" : tellRange(use === "shortfall" ? [ends[0], ""] : ends, t);
      byRange.set(range, [...(byRange.get(range) ?? []), name]);
    }
    const named = (names: string[]): string => (names.length > NAMED ? t.layers.many(names.length) : names.join(", "));
    return [...byRange].map(([range, names]) => t.layers.clauses[use](named(names), range, names.length > 1));
  });
}

/** The labels of the rules that are set, and lack something other than the right question. */
function idleRules(problem: Problem, question: Question): string[] {
  const context = { ...contextOf(problem, question), best: true, choices: true, classes: true };
  const idle = ALL_OPTIONS.filter(
    ([key, { lacks, read }]) => lacks(problem[key], context) && isInForce(() => read(problem[key])),
  );
  return idle.map(([key]) => words.value.options[key][0]);
}

export function sentenceOf(problem: Problem, question: Question): string {
  const t = words.value.statement;
  const things = thingsOf(problem);
  const clauses = [
    ...clausesOfRules(problem, question),
    ...clausesOfLayers(problem),
    ...(problem.require.length ? [t.required(problem.require.length)] : []),
    ...(problem.forbid.length ? [t.forbidden(problem.forbid.length)] : []),
  ];
  const task = asksForBest(question)
    ? t.goals[goalOf(problem)](question === "max", t.things[things])
    : t.asks[question](t.ways[things]);
  const idle = idleRules(problem, question);
  return t.whole(task, clauses) + (idle.length ? ` ${t.idle(idle.join(", "))}` : "");
}
