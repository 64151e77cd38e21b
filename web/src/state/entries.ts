/** The kinds of control that an option can have: what a link keeps of each, and what that means. */

import * as v from "valibot";
import type { Range } from "../solver/protocol";

export const LONGEST_ENTRY = 200;
export const WHOLE = /^\d{1,9}$/;
export const DECIMAL = /^-?(\d{1,18}(\.\d{1,18})?|\.\d{1,18})$/;

// A control character could act on the terminal that a command is pasted into.
export const entry = v.pipe(v.string(), v.maxLength(LONGEST_ENTRY), v.regex(/^[^\p{Cc}]*$/u));

/** The least and the most, as they were typed. An empty one is open. */
export type Ends = [string, string];

/** What is typed cannot be sent. */
export class Unreadable extends Error {
  constructor(readonly code: "whole" | "number" | "twice" | "sized") {
    super(code);
  }
}

export type Control =
  | { look: "piece" | "patterns" | "switch" }
  | { look: "range"; isDecimal: boolean }
  | { look: "choice"; choices: readonly string[]; words: "through" | "wraps" };

export interface Kind<Kept, Meant> {
  control: Control;
  /** It has a default, so a link from before the option opens. */
  schema: v.GenericSchema<Kept | undefined, Kept>;
  /** Null if the option is not in use. */
  read: (kept: Kept) => Meant | null;
}

export const PIECE: Kind<string, string> = {
  control: { look: "piece" },
  schema: v.optional(entry, ""),
  read: (name) => name.trim() || null,
};

export const PATTERNS: Kind<string, string[]> = {
  control: { look: "patterns" },
  schema: v.optional(entry, ""),
  read: (patterns) => (patterns.trim() ? patterns.trim().split(/ +/) : null),
};

export const SWITCH: Kind<boolean, true> = {
  control: { look: "switch" },
  schema: v.optional(v.boolean(), false),
  read: (isOn) => isOn || null,
};

/** The first of the choices leaves the option out. */
export function choice<const Unused extends string, const Used extends string>(
  words: "through" | "wraps",
  ...choices: [Unused, ...Used[]]
): Kind<Unused | Used, Used> {
  return {
    control: { look: "choice", choices, words },
    schema: v.optional(v.picklist(choices), choices[0]),
    read: (chosen) => (chosen === choices[0] ? null : (chosen as Used)),
  };
}

function range<End>(isDecimal: boolean, parse: (end: string) => End): Kind<Ends, [End | null, End | null]> {
  function end(typed: string): End | null {
    if (!typed.trim()) return null;
    if (!(isDecimal ? DECIMAL : WHOLE).test(typed.trim())) throw new Unreadable(isDecimal ? "number" : "whole");
    return parse(typed.trim());
  }
  return {
    control: { look: "range", isDecimal },
    schema: v.optional(v.tuple([entry, entry]), (): Ends => ["", ""]),
    read: ([least, most]) => (least.trim() || most.trim() ? [end(least), end(most)] : null),
  };
}

export const RANGE: Kind<Ends, Range> = range(false, Number);
export const TOTAL = range(true, String);
