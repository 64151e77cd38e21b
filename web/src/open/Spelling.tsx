/** How a file is written, where that cannot be told from it. */

import type { JSX } from "preact";
import type { Kind, ProblemSpec } from "../solver/protocol";
import { Check, Entry, Field, Select } from "../ui/controls";
import { words } from "../words";

const SYMBOLS = ["open", "holes", "walls"] as const;

export const UNSPELT = {
  open: "",
  holes: "",
  walls: "",
  skip_lines: "",
  encoding: "",
  headings: "",
  decimal: "",
  no_data: "",
  stars: "",
  genre: "",
  isCased: false,
};
export type Entries = typeof UNSPELT;

const symbolsOf = (entry: string): string[] =>
  entry
    .split(" ")
    .filter(Boolean)
    .map((it) => (it === "''" ? "" : it));
const numberOf = (entry: string): number | null => (entry.trim() ? Number(entry) : null);

export function specOf(entries: Entries, isFile: boolean): ProblemSpec {
  return {
    ...Object.fromEntries(SYMBOLS.map((meaning) => [meaning, symbolsOf(entries[meaning])])),
    case_sensitive: entries.isCased,
    skip_lines: numberOf(entries.skip_lines),
    encoding: (isFile && entries.encoding) || null,
    headings: entries.headings || null,
    decimal: entries.decimal || null,
    no_data: symbolsOf(entries.no_data),
    puzzle: entries.genre || null,
    stars: numberOf(entries.stars),
  };
}

interface Bound {
  entries: Entries;
  onChange: (entries: Entries) => void;
}

export function SpellingEntry({
  name,
  entries,
  onChange,
}: Bound & { name: Exclude<keyof Entries, "isCased"> }): JSX.Element {
  const t = words.value.open;
  const control = {
    label: t.fields[name],
    value: entries[name],
    onChange: (value: string) => onChange({ ...entries, [name]: value }),
  };
  const choices: Partial<Record<string, Record<string, string>>> = t.choices;
  const options = Object.entries(choices[name] ?? {}).map(([value, label]) => ({ value, label }));
  return (
    <Field label={control.label}>
      {options.length ? <Select {...control} options={options} /> : <Entry {...control} />}
    </Field>
  );
}

interface Props extends Bound {
  /** Missing while the file is refused, and none has been chosen. */
  kind: Kind | undefined;
  isFile: boolean;
  isOpen: boolean | undefined;
}

export function Spelling({ kind, isFile, isOpen, ...bound }: Props): JSX.Element {
  const t = words.value.open;
  const hasNumbers = kind !== "board" && kind !== "puzzle";
  return (
    <details open={isOpen}>
      <summary>{t.spelling}</summary>
      <div class="pairs">
        {kind !== "puzzle" && SYMBOLS.map((name) => <SpellingEntry name={name} {...bound} />)}
        <SpellingEntry name="skip_lines" {...bound} />
        {isFile && <SpellingEntry name="encoding" {...bound} />}
        <SpellingEntry name="headings" {...bound} />
        {(hasNumbers || isOpen) && <SpellingEntry name="decimal" {...bound} />}
        {(hasNumbers || isOpen) && <SpellingEntry name="no_data" {...bound} />}
        {(kind ?? "board") === "board" && (
          <Check
            label={t.fields.case_sensitive}
            value={bound.entries.isCased}
            onChange={(isCased) => bound.onChange({ ...bound.entries, isCased })}
          />
        )}
      </div>
    </details>
  );
}
