/** The state, and its history. */

import { signal } from "@preact/signals";
import { FIRST_STATE } from "./examples";
import type { Problem, State } from "./schema";

const MOST_UNDONE = 200;

export const state = signal<State>(FIRST_STATE);
export const past = signal<State[]>([]);
export const future = signal<State[]>([]);

let lastGroup: unknown;

/** Large texts are shared between states, as a structured clone's would not be. */
function copied<V>(value: V): V {
  if (Array.isArray(value)) return value.map(copied) as V;
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copied(inner)])) as V;
}

/** Changes only what is looked at, which is nothing to undo. */
export function look(recipe: (draft: State) => unknown): void {
  const draft = copied(state.value);
  recipe(draft);
  state.value = draft;
}

/** Changes that follow each other in one `group`, such as a stroke, are undone together. */
export function change(recipe: (draft: State) => unknown, group?: unknown): void {
  if (group === undefined || group !== lastGroup) past.value = [...past.value.slice(1 - MOST_UNDONE), state.value];
  lastGroup = group;
  future.value = [];
  look(recipe);
}

/** Brings in a whole new board, which on a phone may lie above what is in view. */
export function replace(recipe: (draft: State) => unknown): void {
  change(recipe);
  // After a dialog has given the focus back.
  requestAnimationFrame(() => scrollTo({ top: 0 }));
}

export function changeProblem(recipe: (problem: Problem) => unknown, group?: unknown): void {
  change(({ solve }) => {
    recipe(solve.problem);
    solve.index = 0;
  }, group);
}

function travel(from: typeof past, to: typeof past): void {
  const reached = from.value.at(-1);
  if (!reached) return;
  lastGroup = undefined;
  to.value = [...to.value, state.value];
  from.value = from.value.slice(0, -1);
  state.value = reached;
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

export const freshSeed = (): number => Math.floor(Math.random() * 1_000_000);
