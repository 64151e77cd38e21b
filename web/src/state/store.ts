/** The state, and its history. */

import { computed, signal } from "@preact/signals";
import { FIRST_STATE } from "./examples";
import { type Problem, type State, VIEWS } from "./schema";

const MOST_UNDONE = 200;

export const state = signal<State>(FIRST_STATE);
/** Each part of the page has a history of its own. */
const PARTS = { solve: "solve", learn: "learn", puzzles: "puzzle" } as const;
type History = Record<State["view"], State[]>;
const past = signal<History>({ solve: [], learn: [], puzzles: [] });
const future = signal(past.value);

export const canUndo = computed(() => past.value[state.value.view].length > 0);
export const canRedo = computed(() => future.value[state.value.view].length > 0);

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

function remember(before: State, view: State["view"]): void {
  past.value = { ...past.value, [view]: [...past.value[view].slice(1 - MOST_UNDONE), before] };
  future.value = { ...future.value, [view]: [] };
}

/** Changes that follow each other in one `group`, such as a stroke, are undone together. */
export function change(recipe: (draft: State) => unknown, group?: unknown): void {
  const before = state.value;
  look(recipe);
  if (group === undefined || group !== lastGroup) remember(before, state.value.view);
  lastGroup = group;
}

export function changeAll(next: State): void {
  VIEWS.forEach((view) => remember(state.value, view));
  lastGroup = undefined;
  state.value = next;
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
  const { view } = state.value;
  const reached = from.value[view].at(-1);
  if (!reached) return;
  lastGroup = undefined;
  to.value = { ...to.value, [view]: [...to.value[view], state.value] };
  from.value = { ...from.value, [view]: from.value[view].slice(0, -1) };
  state.value = { ...state.value, [PARTS[view]]: reached[PARTS[view]] };
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

export const freshSeed = (): number => Math.floor(Math.random() * 1_000_000);
