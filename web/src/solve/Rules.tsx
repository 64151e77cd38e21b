/** The rules that have been added, each with its control, and the list of the others. */

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { labelsOf } from "../board/data";
import type { Trouble as Cause } from "../solver/protocol";
import { ALL_OPTIONS, GROUPS, type Key, type Option } from "../state/options";
import { copied, isEqual } from "../state/plain";
import type { Problem, Question } from "../state/schema";
import { changeProblem } from "../state/store";
import { Button, Check, Panel } from "../ui/controls";
import { Notes, Trouble } from "../ui/messages";
import { words } from "../words";
import { removeRule } from "./removal";
import { contextOf } from "./request";
import { Setting } from "./settings";

/** In the order in which they were added. */
function shownOptions(problem: Problem): [Key, Option<unknown>][] {
  const shown = ALL_OPTIONS.filter(
    ([key, { unused }]) => problem.added.includes(key) || !isEqual(problem[key], unused),
  );
  return shown.sort(([one], [other]) => problem.added.indexOf(one) - problem.added.indexOf(other));
}

/** The option beside which a fault is shown, if there is one. */
function culpritOf(problem: Problem, fault: Cause | undefined): Key | undefined {
  const blames = ([key, { fields }]: [Key, Option<unknown>]): boolean =>
    fault && "code" in fault ? key === fault.field : fields.some((field) => field === fault?.field);
  return shownOptions(problem).find(blames)?.[0];
}

/** It keeps its control, whatever is typed there, until it is removed. */
function set(key: Key, value: unknown, isTyped = false): void {
  changeProblem(
    (problem) => {
      const added = shownOptions(problem).map(([key]) => key);
      Object.assign(problem, { [key]: copied(value), added: [...new Set([...added, key])] });
    },
    isTyped ? key : undefined,
  );
}

function add(wanted: string, [label]: string[]): void {
  const [key, option] = ALL_OPTIONS.find(([key]) => key === wanted) ?? [];
  const starts: Partial<Record<Key, unknown>> = {
    majority: label,
    quotas: label && [{ label, kind: "at_least", chosen: "1" }],
  };
  if (key) set(key, starts[key] ?? option?.start);
}

function RuleList({ problem, labels }: { problem: Problem; labels: string[] }): JSX.Element {
  const [t, shown] = [words.value, new Map(shownOptions(problem))];
  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    add(list.value, labels);
    list.value = "";
  }
  return (
    <select class="adder" aria-label={t.rules.add} value="" onChange={choose}>
      <option value="">+ {t.rules.add}</option>
      {Object.entries(GROUPS).map(([group, options]) => (
        <optgroup label={t.rules.groups[group as keyof typeof GROUPS]}>
          {(Object.keys(options) as Key[]).map(
            (key) => !shown.has(key) && <option value={key}>{t.options[key][0]}</option>,
          )}
        </optgroup>
      ))}
    </select>
  );
}

interface Props {
  problem: Problem;
  question: Question;
  fault: Cause | undefined;
}

export function Rules({ problem, question, fault }: Props): JSX.Element {
  const [t, context, labels] = [words.value, contextOf(problem, question), labelsOf(problem.board)];
  const culprit = culpritOf(problem, fault);
  const rows = shownOptions(problem).map(([key, option]) => {
    const [[label, , help], lacking] = [t.options[key], option.lacks(problem[key], context)];
    const onChange = (value: unknown, isTyped?: boolean): void => set(key, value, isTyped);
    return (
      <div key={key} class="rule" role="group" aria-label={label}>
        <span class="caption">{label}</span>
        <div class="row">
          <Setting control={option.control} label={label} value={problem[key]} labels={labels} onChange={onChange} />
          {key === "dominate" && (
            <Check
              label={t.rules.total}
              value={problem.isTotal}
              onChange={(isTotal) => changeProblem((it) => (it.isTotal = isTotal))}
            />
          )}
        </div>
        <Button
          icon={X}
          label={t.rules.remove(label)}
          isIcon
          onClick={() => changeProblem((it) => removeRule(it, key, option))}
        />
        {help && <small>{help}</small>}
        {lacking && <Notes notes={[t.needs[lacking]]} />}
        {lacking === "prices" && problem.weights && (
          <div>
            <Button label={t.rules.useWeights} onClick={() => changeProblem((it) => (it.prices = it.weights))} />
          </div>
        )}
        <Trouble fault={key === culprit && fault} />
      </div>
    );
  });
  return (
    <Panel title={t.rules.title}>
      {rows}
      <RuleList problem={problem} labels={labels} />
    </Panel>
  );
}
