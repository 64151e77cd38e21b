/** The kinds of control that an option can have: what a link keeps of each, what that means, and how it is said. */

import * as v from "valibot";
import type { PageError, Quota, Range, Ranges, TileCopies } from "../solver/protocol";
import type { Words } from "../words/english";
import { lookUp } from "./plain";

export const LONGEST_ENTRY = 200;
export const MOST_ROWS = 20;
export const WHOLE = /^\d{1,9}$/;
export const DECIMAL = /^-?(\d{1,18}(\.\d{1,18})?|\.\d{1,18})$/;
export const QUOTAS = ["at_least", "at_most", "exactly"] as const;

// A control character could act on the terminal that a command is pasted into.
export const entry = v.pipe(v.string(), v.maxLength(LONGEST_ENTRY), v.regex(/^[^\p{Cc}]*$/u));
export const ends = v.tuple([entry, entry]);

/** The least and the most, as they were typed. An empty one is open. */
export type Ends = [string, string];
export type Attackers = { piece: string; counts: string };
export type Limit = { label: string; kind: (typeof QUOTAS)[number]; chosen: string };
export type Stock = { shape: string; copies: Ends };

/** What is typed cannot be sent. */
export class Unreadable extends Error {
  constructor(readonly code: PageError["code"]) {
    super(code);
  }
}

export type Control =
  | { look: "piece" | "switch" | "attackers" | "label" | "limits" | "tiles" }
  | { look: "text"; example: string }
  | { look: "range"; isDecimal: boolean }
  | { look: "choice"; choices: readonly string[]; words: keyof Words["choices"] };

export interface Kind<Kept, Meant> {
  control: Control;
  /** What a link from before the option has. */
  unused: Kept;
  schema: v.GenericSchema<Kept>;
  /** Null if it asks for nothing. */
  read: (kept: Kept) => Meant | null;
  /** Its value, for the sentence that states the problem. */
  tell: (kept: Kept, t: Words) => string;
}

const trimmed = (typed: string): string | null => typed.trim() || null;

function checked(typed: string, form: RegExp, code: PageError["code"]): string | null {
  const word = trimmed(typed);
  if (word !== null && !form.test(word)) throw new Unreadable(code);
  return word;
}

function wholes(typed: Ends): Range {
  const [least = null, most = null] = typed.map((end) => checked(end, WHOLE, "whole"));
  return [least === null ? null : Number(least), most === null ? null : Number(most)];
}

const isOpen = (typed: Ends): boolean => !typed.some(trimmed);

/** A number, or a share such as 20%. */
export function targets(typed: Ends): [string | null, string | null] {
  const target = (end: string): string | null => {
    const number = checked(end.replace(/%\s*$/, ""), DECIMAL, "target");
    return number && number + (end.includes("%") ? "%" : "");
  };
  return [target(typed[0]), target(typed[1])];
}

export function tellRange(typed: Ends, { statement: t }: Words): string {
  const [least, most] = typed.map(trimmed);
  if (least && most) return least === most ? t.exactly(least) : t.between(least, most);
  return least ? t.atLeast(least) : t.atMost(most ?? "");
}

const tellPiece = (name: string, t: Words): string =>
  lookUp(t.statement.pieces, name.trim()) ?? t.statement.named(name.trim());

function text<Meant>(example: string, read: (typed: string) => Meant | null): Kind<string, Meant> {
  return { control: { look: "text", example }, unused: "", schema: entry, read, tell: (typed) => typed.trim() };
}

export const PATTERNS = text("@@/@@", (typed) => trimmed(typed)?.split(/ +/) ?? null);
export const RUNS = text("3,1/2/0/?", trimmed);
export const NUMBER = text("2", (typed) => checked(typed, DECIMAL, "number"));
export const PIECE: Kind<string, string> = { ...text("", trimmed), control: { look: "piece" }, tell: tellPiece };
export const LABEL: Kind<string, string> = { ...text("", trimmed), control: { look: "label" } };

const percent = (typed: string): string => typed.replace(/%\s*$/, "").trim();
export const SHARE: Kind<string, string> = {
  ...text("1%", (typed) => checked(percent(typed), DECIMAL, "number") && `${percent(typed)}%`),
  tell: (typed) => `${percent(typed)}%`,
};

export const SWITCH: Kind<boolean, true> = {
  control: { look: "switch" },
  unused: false,
  schema: v.boolean(),
  read: (isOn) => isOn || null,
  tell: () => "",
};

/** The first of the choices leaves the option out. */
export function choice<const Unused extends string, const Used extends string>(
  words: keyof Words["choices"],
  unused: Unused,
  ...choices: Used[]
): Kind<Unused | Used, Used> {
  return {
    control: { look: "choice", choices, words },
    unused,
    schema: v.picklist([unused, ...choices]),
    read: (chosen) => (chosen === unused ? null : (chosen as Used)),
    tell: (chosen, t) => t.choices[words][chosen]?.[1] ?? "",
  };
}

function range<Meant>(isDecimal: boolean, read: (typed: Ends) => Meant): Kind<Ends, Meant> {
  return {
    control: { look: "range", isDecimal },
    unused: ["", ""],
    schema: ends,
    read: (typed) => (isOpen(typed) ? null : read(typed)),
    tell: tellRange,
  };
}

export const RANGE = range(false, wholes);
export const TOTAL = range(true, targets);

/** As in `0,2..3`. */
function setOf(typed: string): Ranges {
  return typed.split(",").map((part) => {
    const [least = "", most = least, ...more] = part.split("..");
    if (more.length || ![least, most].every((end) => /^\s*\d{0,9}\s*$/.test(end)) || isOpen([least, most]))
      throw new Unreadable("set");
    return wholes([least, most]);
  });
}

export const ATTACKERS: Kind<Attackers, [string, Ranges]> = {
  control: { look: "attackers" },
  unused: { piece: "", counts: "" },
  schema: v.object({ piece: entry, counts: entry }),
  read: ({ piece, counts }) => (piece.trim() && counts.trim() ? [piece.trim(), setOf(counts)] : null),
  tell: ({ piece, counts }, t) => t.statement.attackers(counts.trim(), tellPiece(piece, t)),
};

export const LIMITS: Kind<Limit[], Record<Limit["kind"], Quota[]>> = {
  control: { look: "limits" },
  unused: [],
  schema: v.pipe(v.array(v.object({ label: entry, kind: v.picklist(QUOTAS), chosen: entry })), v.maxLength(MOST_ROWS)),
  read(limits) {
    const filled = limits.filter(({ chosen }) => chosen.trim());
    function quotas(wanted: Limit["kind"]): Quota[] {
      const own = filled.filter(({ kind }) => kind === wanted);
      const pairs = own.map(({ label, chosen }): Quota => [label, Number(checked(chosen, WHOLE, "whole"))]);
      if (new Map(pairs).size < pairs.length) throw new Unreadable("twice");
      return pairs;
    }
    if (!filled.length) return null;
    return { at_least: quotas("at_least"), at_most: quotas("at_most"), exactly: quotas("exactly") };
  },
  tell(limits, t) {
    const rangeOf = ({ kind, chosen }: Limit): Ends => [
      kind === "at_most" ? "" : chosen,
      kind === "at_least" ? "" : chosen,
    ];
    const filled = limits.filter(({ chosen }) => chosen.trim());
    return filled.map((limit) => t.statement.limit(limit.label, tellRange(rangeOf(limit), t))).join("; ");
  },
};

export const isPicture = (shape: string): boolean => /^[@./]+$/.test(shape);

/** A picture without its empty margins. */
function cropped(shape: string): string {
  if (!isPicture(shape)) return shape.trim();
  if (!shape.includes("@")) throw new Unreadable("shape");
  const rows = shape.replace(/^(\.*\/)+|(\/\.*)+$/g, "").split("/");
  const drawn = rows.filter((row) => row.includes("@"));
  const left = Math.min(...drawn.map((row) => row.indexOf("@")));
  const right = Math.max(...drawn.map((row) => row.lastIndexOf("@")));
  return rows.map((row) => row.slice(left, right + 1)).join("/");
}

export const TILES: Kind<Stock[], TileCopies[]> = {
  control: { look: "tiles" },
  unused: [],
  schema: v.pipe(v.array(v.object({ shape: entry, copies: ends })), v.maxLength(MOST_ROWS)),
  read: (stocks) =>
    stocks.length
      ? stocks.map(({ shape, copies }) => [cropped(shape), isOpen(copies) ? null : [wholes(copies)]])
      : null,
  tell(stocks, t) {
    const name = (shape: string): string =>
      isPicture(shape) ? t.statement.drawn : (lookUp(t.tiles.families, shape) ?? shape);
    const said = stocks.map(({ shape, copies }) =>
      isOpen(copies) ? name(shape) : t.statement.copies(name(shape), tellRange(copies, t)),
    );
    return said.join(", ");
  },
};
