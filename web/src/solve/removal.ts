import type { Key, Option } from "../state/options";
import { copied } from "../state/plain";
import type { Problem } from "../state/schema";

/** Takes a rule out of the problem, with its control. */
export function removeRule(problem: Problem, key: Key, { unused }: Option<unknown>): void {
  Object.assign(problem, { [key]: copied(unused), added: problem.added.filter((other) => other !== key) });
}
