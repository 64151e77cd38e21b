/** The controls of the options. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Trouble as Cause } from "../solver/protocol";
import type { Control, Ends } from "../state/entries";
import { ALL_OPTIONS, type Key, type Panel } from "../state/options";
import { type Problem, type Question, QUOTAS } from "../state/schema";
import { changeProblem } from "../state/store";
import { Check, Entry, Field, optionsOf, Select } from "../ui/controls";
import { Trouble } from "../ui/messages";
import { words } from "../words";
import { contextOf } from "./request";

export interface Props {
  problem: Problem;
  question: Question;
  fault: Cause | undefined;
}

/** The fields that have a control to show their errors. */
export const CONTROLLED = [...ALL_OPTIONS.flatMap(([, { fields }]) => fields), ...QUOTAS, "only", "optimal"];

export function blame(fault: Cause | undefined, ...fields: string[]): JSX.Element {
  return <Trouble fault={fields.includes(fault?.field ?? "") && fault} />;
}

/** What is typed into one field is undone together. */
export function setter<K extends keyof Problem>(key: K, isTyped = false): (value: Problem[K]) => void {
  return (value) => changeProblem((problem) => (problem[key] = value), isTyped ? key : undefined);
}

interface Bound<V> {
  label: string;
  name: Key;
  value: V;
}

function RangeEntry({
  label,
  name,
  value: [least, most],
  isDecimal,
}: Bound<Ends> & { isDecimal: boolean }): JSX.Element {
  const [t, set] = [words.value.constraints, setter(name, true)];
  const shared = { placeholder: t.any, isWhole: !isDecimal, isShort: true };
  return (
    <>
      <Entry label={t.least(label)} value={least} onChange={(end) => set([end, most])} {...shared} />
      <span aria-hidden="true">{t.to}</span>
      <Entry label={t.most(label)} value={most} onChange={(end) => set([least, end])} {...shared} />
    </>
  );
}

const OTHER = "other";

/** One of the usual pieces, or any other by its name. */
function PieceChoice({ label, name, value: piece }: Bound<string>): JSX.Element {
  const t = words.value.rules;
  const [typed, setTyped] = useState<string | null>(null);
  const isOther = typed === piece || !Object.hasOwn(t.pieces, piece);
  const options = Object.entries({ ...t.pieces, [OTHER]: t.other }).map(([value, label]) => ({ value, label }));
  function choose(value: string): void {
    setTyped(null);
    setter(name)(value === OTHER ? "rook+king" : value);
  }
  function type(value: string): void {
    setTyped(value);
    setter(name, true)(value);
  }
  return (
    <>
      <Select label={label} value={isOther ? OTHER : piece} options={options} onChange={choose} />
      {isOther && <Entry label={t.named(label)} value={piece} placeholder="leaper:1,3" onChange={type} />}
    </>
  );
}

/** The table of options gives each control a value of its own type. */
function Setting({ control, label, name, value }: Bound<unknown> & { control: Control }): JSX.Element {
  const t = words.value.rules;
  switch (control.look) {
    case "switch":
      return <Check label={label} value={value as boolean} onChange={setter(name)} />;
    case "piece":
      return <PieceChoice label={label} name={name} value={value as string} />;
    case "range":
      return <RangeEntry label={label} name={name} value={value as Ends} isDecimal={control.isDecimal} />;
    case "choice": {
      const options = optionsOf(control.choices, t[control.words] as Record<string, string>);
      return <Select label={label} value={value as string} options={options} onChange={setter(name)} />;
    }
    case "patterns":
      return (
        <>
          <Entry label={label} value={value as string} placeholder={t.patternExample} onChange={setter(name, true)} />
          {value !== "" && <small>{t.patterns}</small>}
        </>
      );
  }
}

export function Options({ panel, problem, question, fault }: Props & { panel: Panel }): JSX.Element {
  const [t, context] = [words.value, contextOf(problem, question)];
  const shown = ALL_OPTIONS.filter(([, option]) => option.panel === panel && option.applies(context));
  const controls = shown.map(([name, { control, fields }]) => {
    const [label, trouble] = [t.options[fields[0]], blame(fault, ...fields)];
    const setting = <Setting control={control} label={label} name={name} value={problem[name]} />;
    if (control.look === "switch") return [setting, trouble];
    return (
      <Field key={name} label={label} below={trouble}>
        {setting}
        {name === "dominate" && problem.dominate && (
          <Check label={t.rules.total} value={problem.isTotal} onChange={setter("isTotal")} />
        )}
      </Field>
    );
  });
  return <>{controls}</>;
}
