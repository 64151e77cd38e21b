/** The plain controls. Each has a label that a screen reader hears. */

import { type LucideIcon, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type Ends, LONGEST_ENTRY } from "../state/entries";
import { words } from "../words";

interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: LucideIcon;
  /** Whether the label is only for screen readers and tooltips. */
  isIcon?: boolean;
  isPrimary?: boolean;
  /** Why it cannot act, if it cannot. That is shown when it is pointed at or pressed. */
  why?: string | false | null;
}

export function Button({ label, onClick, icon: Icon, isIcon, isPrimary, why }: ButtonProps): JSX.Element {
  const kind = ["button", isIcon && "icon", isPrimary && "primary"].filter(Boolean).join(" ");
  // One that is truly disabled would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={kind}
      title={isIcon && !why ? label : undefined}
      aria-disabled={!!why}
      aria-description={why || undefined}
      onClick={({ currentTarget }) => (why ? currentTarget.focus() : onClick())}
    >
      {Icon && <Icon size={17} aria-hidden="true" />}
      <span class={isIcon ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

export interface Valued<V> {
  label: string;
  value: V;
  onChange: (value: V) => void;
}

export interface Option<V> {
  value: V;
  label: ComponentChildren;
  icon?: LucideIcon;
}

export function optionsOf<V extends string>(values: readonly V[], labels: Record<V, string>): Option<V>[] {
  return values.map((value) => ({ value, label: labels[value] }));
}

type Choosing<V> = Valued<V> & { options: Option<V>[] };

/** Radio buttons, which `look` like tabs, tools or cards. */
export function Radios<V extends string>(props: Choosing<V> & { look: string }): JSX.Element {
  const name = useId();
  return (
    <div class={`radios ${props.look}`} role="radiogroup" aria-label={props.label}>
      {props.options.map(({ value, label, icon: Icon }) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
          {Icon && <Icon size={17} aria-hidden="true" />}
          {label}
        </label>
      ))}
    </div>
  );
}

export function Select<V extends string>({ label, value, onChange, options }: Choosing<V>): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as V)}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

type EntryProps = Valued<string> & { placeholder?: string; isWhole?: boolean; isShort?: boolean };

export function Entry({ label, value, onChange, placeholder, isWhole, isShort }: EntryProps): JSX.Element {
  return (
    <input
      type="text"
      class={isWhole || isShort ? "short" : undefined}
      inputMode={isWhole ? "numeric" : "text"}
      aria-label={label}
      value={value}
      placeholder={placeholder}
      maxLength={LONGEST_ENTRY}
      autocapitalize="off"
      spellcheck={false}
      onInput={(event) => onChange(event.currentTarget.value.replace(/\p{Cc}/gu, " "))}
    />
  );
}

export function RangeEntry(props: Valued<Ends> & { isDecimal?: boolean }): JSX.Element {
  const [t, { label, onChange }, [least, most]] = [words.value.rules, props, props.value];
  const shared = { placeholder: t.any, isWhole: !props.isDecimal, isShort: true };
  return (
    <>
      <Entry label={t.least(label)} value={least} onChange={(end) => onChange([end, most])} {...shared} />
      <span aria-hidden="true">{t.to}</span>
      <Entry label={t.most(label)} value={most} onChange={(end) => onChange([least, end])} {...shared} />
    </>
  );
}

export function Check({ label, value, onChange }: Valued<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A whole number. What is typed counts only once it is left, so that "12" never passes through "1". */
export function Stepper(props: Valued<number> & { least: number; most: number; step?: number }): JSX.Element {
  const { label, value, least, most, step = 1 } = props;
  const { common: t, why } = words.value;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (input.current && (input.current.value = String(value))), [value]);
  const set = (wanted: number): number => {
    const next = Number.isFinite(wanted) ? Math.max(least, Math.min(most, step * Math.round(wanted / step))) : value;
    if (next !== value) props.onChange(next);
    return next;
  };
  return (
    <div class="stepper">
      <Button
        icon={Minus}
        label={t.decrease(label)}
        isIcon
        why={value <= least && why.least(least)}
        onClick={() => set(value - step)}
      />
      <input
        ref={input}
        type="text"
        inputMode="numeric"
        aria-label={label}
        onChange={({ currentTarget: typed }) => (typed.value = String(set(parseFloat(typed.value))))}
      />
      <Button
        icon={Plus}
        label={t.increase(label)}
        isIcon
        why={value >= most && why.most(most)}
        onClick={() => set(value + step)}
      />
    </div>
  );
}

/** A caption beside its controls, and under them whatever is wrong with them. */
export function Field(props: { label: string; children: ComponentChildren; below?: ComponentChildren }): JSX.Element {
  return (
    <div class="field" role="group" aria-label={props.label}>
      <span class="caption" aria-hidden="true">
        {props.label}
      </span>
      <div class="row">{props.children}</div>
      {props.below}
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
