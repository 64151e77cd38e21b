/** The library's messages in the reader's language, with the names of controls for its options. */

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed } from "@preact/signals";
import en from "../../../messages/en.ftl?raw";
import ko from "../../../messages/ko.ftl?raw";
import type { Argument, Message } from "../solver/protocol";
import { ALL_OPTIONS } from "../state/options";
import { language } from "../state/preferences";
import { state } from "../state/store";
import { words } from ".";

const bundle = computed(() => {
  const bundle = new FluentBundle(language.value, { useIsolating: false });
  bundle.addResource(new FluentResource({ en, ko }[language.value]));
  bundle.addResource(new FluentResource(words.value.messages.plainer), { allowOverrides: true });
  return bundle;
});

/** The label of the control that sets an option, if there is one. */
function controlOf(option: string): string | undefined {
  const { open, options, board, maker, layers } = words.value;
  const ofRules = ALL_OPTIONS.toReversed().flatMap(([key, { fields }]) => fields.map((it) => [it, options[key][0]]));
  const labels: Partial<Record<string, string>> = {
    ...open.kinds,
    ...open.fields,
    ...layers.uses,
    ...(Object.fromEntries(ofRules) as object),
    cells: options.size[0],
    missing: layers.missing,
    board: board.title,
    difficulty: maker.difficulty,
  };
  return labels[option];
}

/** The layers are files named `layer1`, `layer2` and so on. */
export function fileName(file: string): string {
  const layer = state.peek().solve.problem.layers[Number(/^layer(\d+)$/.exec(file)?.[1]) - 1];
  return layer ? `“${layer.name}”` : (controlOf(file) ?? file);
}

function spelt(argument: Argument): string {
  const t = words.value;
  if ("number" in argument) return argument.number;
  if ("name" in argument) return argument.name;
  if ("quoted" in argument) return argument.quoted;
  if ("file" in argument) return fileName(argument.file);
  if ("cell" in argument) return t.messages.cell(argument.cell[0] + 1, argument.cell[1] + 1);
  if ("index" in argument) return String(argument.index + 1);
  if ("sides" in argument) return argument.sides.join(" × ");
  if ("message" in argument) return said(argument.message);
  if ("list" in argument) {
    const [items, between] = argument.list;
    return items.map(spelt).join(between === " " ? t.messages.betweenCells : between);
  }
  const [option, value] = argument.option;
  const choices: Partial<Record<string, Partial<Record<string, string>>>> = t.open.choices;
  const setting = value ? (choices[option]?.[spelt(value)] ?? spelt(value)) : null;
  return `“${controlOf(option) ?? option}${setting === null ? "" : `: ${setting}`}”`;
}

/** The arguments that name a genre or a symmetry. Other names may select a variant of the message. */
const TRANSLATED = ["genre", "expected", "name", "symmetry"];

/** A plural needs a number, and a float would round a long one. */
function variableOf(role: string, argument: Argument): FluentVariable {
  if ("name" in argument && TRANSLATED.includes(role)) {
    const { genres, choices } = words.value;
    return (genres[argument.name] ?? choices.symmetries[argument.name])?.[0] ?? argument.name;
  }
  const isSmall = "number" in argument && /^\d{1,9}$/.test(argument.number);
  return isSmall ? new FluentNumber(Number(argument.number), { useGrouping: false }) : spelt(argument);
}

function hasControls(argument: Argument): boolean {
  if ("option" in argument) return controlOf(argument.option[0]) !== undefined;
  if ("list" in argument) return argument.list[0].every(hasControls);
  return !("message" in argument) || argument.message.arguments.every(([, inner]) => hasControls(inner));
}

/** Without its advice. */
function said(message: Message): string {
  const pattern = bundle.value.getMessage(message.id)?.value ?? message.id;
  const variables = message.arguments.map(([name, argument]) => [name, variableOf(name, argument)] as const);
  return bundle.value.formatPattern(pattern, Object.fromEntries(variables));
}

/** As sentences. Advice is left out if it needs an option that the page has no control for. */
export function worded(message: Message): string {
  const advice = message.advice.filter((message) => hasControls({ message }));
  const { sentence } = words.value.messages;
  return [message, ...advice].map((part) => sentence(said(part))).join(" ");
}
