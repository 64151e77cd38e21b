/** The control of each kind of option. */

import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Attackers, type Control, type Ends, type Limit, MOST_ROWS, QUOTAS, type Stock } from "../state/entries";
import { Button, Entry, optionsOf, RangeEntry, Select, type Valued } from "../ui/controls";
import { words } from "../words";
import { TileStock } from "./TileStock";

/** What is typed into one field is undone together. */
export type Bound<V> = Omit<Valued<V>, "onChange"> & { onChange: (value: V, isTyped?: boolean) => void };

const OTHER = "other";

/** One of the usual pieces, or any other by its name. */
function PieceChoice({ label, value: piece, onChange }: Bound<string>): JSX.Element {
  const t = words.value.rules;
  const [typed, setTyped] = useState<string | null>(null);
  const isOther = typed === piece || !Object.hasOwn(t.pieces, piece);
  const options = Object.entries({ ...t.pieces, [OTHER]: t.other }).map(([value, label]) => ({ value, label }));
  function choose(value: string): void {
    setTyped(null);
    onChange(value === OTHER ? "rook+king" : value);
  }
  function type(value: string): void {
    setTyped(value);
    onChange(value, true);
  }
  return (
    <>
      <Select label={label} value={isOther ? OTHER : piece} options={options} onChange={choose} />
      {isOther && <Entry label={t.named(label)} value={piece} placeholder="leaper:1,3" onChange={type} />}
      {isOther && <small>{t.otherPieces}</small>}
    </>
  );
}

function AttackersEntry({ label, value, onChange }: Bound<Attackers>): JSX.Element {
  const t = words.value.rules;
  return (
    <>
      <PieceChoice
        label={label}
        value={value.piece}
        onChange={(piece, isTyped) => onChange({ ...value, piece }, isTyped)}
      />
      <Entry
        label={`${label}: ${t.howMany}`}
        value={value.counts}
        placeholder="0,2..3"
        onChange={(counts) => onChange({ ...value, counts }, true)}
      />
    </>
  );
}

const labelOptions = (labels: string[], own: string) =>
  [...new Set([own, ...labels])].sort().map((value) => ({ value, label: value }));

function Limits({ value: limits, onChange, labels }: Bound<Limit[]> & { labels: string[] }): JSX.Element {
  const { rules: t, why, needs } = words.value;
  const fresh = labels.find((label) => limits.every((limit) => limit.label !== label)) ?? labels[0];
  const rows = limits.map((limit, place) => {
    const set = (part: Partial<Limit>): void => onChange(limits.with(place, { ...limit, ...part }), "chosen" in part);
    return (
      <div class="row quota">
        <Select
          label={t.label}
          value={limit.label}
          options={labelOptions(labels, limit.label)}
          onChange={(label) => set({ label })}
        />
        <Select
          label={t.comparison}
          value={limit.kind}
          options={optionsOf(QUOTAS, t.quotas)}
          onChange={(kind) => set({ kind })}
        />
        <Entry label={t.howMany} value={limit.chosen} isWhole onChange={(chosen) => set({ chosen })} />
        <Button icon={Trash2} label={t.removeLimit} isIcon onClick={() => onChange(limits.toSpliced(place, 1))} />
      </div>
    );
  });
  return (
    <>
      {rows}
      <Button
        icon={Plus}
        label={t.addLimit}
        why={fresh === undefined ? needs.labels : limits.length >= MOST_ROWS && why.most(MOST_ROWS)}
        onClick={() => onChange([...limits, { label: fresh ?? "", kind: "at_least", chosen: "1" }])}
      />
    </>
  );
}

/** The table of options gives each control a value of its own type. */
export function Setting({
  control,
  labels,
  ...bound
}: Bound<unknown> & { control: Control; labels: string[] }): JSX.Element | null {
  const { label, value, onChange } = bound;
  const type = (typed: unknown): void => onChange(typed, true);
  switch (control.look) {
    case "switch":
      return null;
    case "piece":
      return <PieceChoice {...bound} value={value as string} />;
    case "attackers":
      return <AttackersEntry {...bound} value={value as Attackers} />;
    case "limits":
      return <Limits {...bound} value={value as Limit[]} labels={labels} />;
    case "tiles":
      return <TileStock stocks={value as Stock[]} onChange={onChange} />;
    case "range":
      return <RangeEntry label={label} value={value as Ends} isDecimal={control.isDecimal} onChange={type} />;
    case "text":
      return <Entry label={label} value={value as string} placeholder={control.example} onChange={type} />;
    case "label":
      return <Select {...bound} value={value as string} options={labelOptions(labels, value as string)} />;
    case "choice": {
      const names = words.value.choices[control.words];
      const options = control.choices.map((value) => ({ value, label: names[value]?.[0] }));
      return <Select {...bound} value={value as string} options={options} />;
    }
  }
}
