/** The state, and the history of each of its parts. */

import { computed, signal } from "@preact/signals";
import { keepOthers, levelsOf } from "../puzzles/levels";
import { FIRST_STATE } from "./examples";
import { copied, isEqual } from "./plain";
import type { Problem, State } from "./schema";

const MOST_UNDONE = 200;

export const state = signal<State>(FIRST_STATE);

/** The fields of a part that one edit changed, as they were. Undo restores only those. */
type Edit = Record<string, unknown>;

const PARTS = {
  solve: (it: State): Edit => it.solve,
  puzzles: (it: State): Edit => it.puzzle,
  bishops: (it: State): Edit => it.learn.bishops,
  princesses: (it: State): Edit => it.learn.princesses,
  counting: (it: State): Edit => it.learn.counting,
  contests: (it: State): Edit => it.learn.contest,
};
type Part = keyof typeof PARTS;
const ALL_PARTS = Object.keys(PARTS) as Part[];

const partInView = ({ view, learn }: State): Part => (view === "learn" ? learn.topic : view);

const past = signal<Partial<Record<Part, Edit[]>>>({});
const future = signal(past.value);

export const canUndo = computed(() => !!past.value[partInView(state.value)]?.length);
export const canRedo = computed(() => !!future.value[partInView(state.value)]?.length);

let lastGroup: unknown;

/** Changes only what is looked at, which is nothing to undo. */
export function look(recipe: (draft: State) => unknown): void {
  const draft = copied(state.value);
  recipe(draft);
  state.value = draft;
}

function remember(part: Part, edit: Edit, joinsLast: boolean): void {
  const edits = (past.value[part] ?? []).slice(1 - MOST_UNDONE);
  edits.push({ ...edit, ...(joinsLast && edits.pop()) });
  past.value = { ...past.value, [part]: edits };
  future.value = { ...future.value, [part]: [] };
}

/** Changes that follow each other in one `group`, such as a stroke, are undone together. */
export function change(recipe: (draft: State) => unknown, group?: unknown): void {
  const before = state.value;
  look(recipe);
  for (const part of ALL_PARTS) {
    const now = PARTS[part](state.value);
    const changed = Object.entries(PARTS[part](before)).filter(([key, old]) => !isEqual(old, now[key]));
    if (!changed.length) continue;
    remember(part, Object.fromEntries(changed), group !== undefined && group === lastGroup);
    lastGroup = group;
  }
}

/** Takes what a link shows. Its other parts are taken only where there is no work to lose. */
export function openLinked(linked: State): void {
  change((draft) => {
    const drafts = isEqual(draft.puzzle, FIRST_STATE.puzzle) ? {} : levelsOf(draft.puzzle);
    for (const part of ALL_PARTS) {
      const isUntouched = isEqual(PARTS[part](draft), PARTS[part](FIRST_STATE));
      if (isUntouched || part === partInView(linked)) Object.assign(PARTS[part](draft), PARTS[part](linked));
    }
    keepOthers(draft.puzzle, { ...draft.puzzle.others, ...drafts });
    [draft.view, draft.learn.topic] = [linked.view, linked.learn.topic];
  });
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
  const part = partInView(state.value);
  const [edits = [], now] = [from.value[part], PARTS[part](state.value)];
  const edit = edits.at(-1);
  if (!edit) return;
  const opposite = Object.fromEntries(Object.keys(edit).map((key) => [key, now[key]]));
  lastGroup = undefined;
  to.value = { ...to.value, [part]: [...(to.value[part] ?? []), opposite] };
  from.value = { ...from.value, [part]: edits.slice(0, -1) };
  look((draft) => Object.assign(PARTS[part](draft), edit));
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

export const freshSeed = (): number => Math.floor(Math.random() * 1_000_000);
