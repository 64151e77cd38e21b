/** Controls that are bound to one field of the problem. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Trouble as Cause } from "../solver/protocol";
import type { Problem, Range } from "../state/schema";
import { changeProblem } from "../state/store";
import { Entry, Select } from "../ui/controls";
import { Trouble } from "../ui/messages";
import { words } from "../words";

export interface Props {
  problem: Problem;
  fault: Cause | undefined;
}

/** The form's fields that have a control to show their errors. */
export const CONTROLLED = [
  "piece",
  "dominate",
  "totally_dominate",
  "avoid",
  "torus",
  "cylinder",
  "cells",
  "at_least",
  "at_most",
  "exactly",
  "each_row",
  "each_col",
  "each_label",
  "sum",
  "only",
  "optimal",
  "up_to_symmetry",
];

export function blame(fault: Cause | undefined, ...fields: string[]): JSX.Element {
  return <Trouble fault={fields.includes(fault?.field ?? "") && fault} />;
}

/** What is typed into one field is undone together. */
export function setter<K extends keyof Problem>(key: K, isTyped = false): (value: Problem[K]) => void {
  return (value) => changeProblem((problem) => (problem[key] = value), isTyped ? key : undefined);
}

export function RangeEntry(props: {
  label: string;
  value: Range;
  onChange: (range: Range) => void;
  isDecimal?: boolean;
}): JSX.Element {
  const {
    label,
    value: [least, most],
    onChange,
    isDecimal,
  } = props;
  const t = words.value.constraints;
  const shared = { placeholder: t.any, isWhole: !isDecimal, isShort: true };
  return (
    <>
      <Entry label={t.least(label)} value={least} onChange={(end) => onChange([end, most])} {...shared} />
      <span aria-hidden="true">{t.to}</span>
      <Entry label={t.most(label)} value={most} onChange={(end) => onChange([least, end])} {...shared} />
    </>
  );
}

const OTHER = "other";

/** One of the usual pieces, or any other by its name. */
export function PieceChoice({
  label,
  field,
  piece,
}: {
  label: string;
  field: "piece" | "dominate";
  piece: string;
}): JSX.Element {
  const t = words.value.rules;
  const [typed, setTyped] = useState<string | null>(null);
  const isOther = typed === piece || !Object.hasOwn(t.pieces, piece);
  const options = Object.entries({ ...t.pieces, [OTHER]: t.other }).map(([value, label]) => ({ value, label }));
  function choose(value: string): void {
    setTyped(null);
    setter(field)(value === OTHER ? "rook+king" : value);
  }
  function type(value: string): void {
    setTyped(value);
    setter(field, true)(value);
  }
  return (
    <>
      <Select label={label} value={isOther ? OTHER : piece} options={options} onChange={choose} />
      {isOther && <Entry label={t.named(label)} value={piece} placeholder="leaper:1,3" onChange={type} />}
    </>
  );
}
