/** Ways to keep what is on the page. One that cannot act says why, beside its button. */

import { Braces, Check, Copy, Download, Link, type LucideIcon, SquareTerminal } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { run } from "../solver/pool";
import type { Picture, Request } from "../solver/protocol";
import { link } from "../state/address";
import type { State } from "../state/schema";
import { state } from "../state/store";
import { words } from "../words";
import { Button, Panel } from "./controls";
import { Dialog } from "./Dialog";
import { troubleText } from "./messages";

/** Or else why there is none. A text may come with a remark too. */
type Copied = { text?: string | null; remark?: string | null };

export interface Snippet {
  label: string;
  icon: LucideIcon;
  copy: () => Copied | Promise<Copied>;
}

const DONE_MILLISECONDS = 2000;

/** The same question as a command and as Python. The solver writes them when they are wanted. */
export function codeSnippets<T extends "snippets" | "puzzleSnippets">(task: T, request: Request<T> | null): Snippet[] {
  const { take: t, why } = words.value;
  async function written(language: "command" | "python"): Promise<Copied> {
    if (!request) return { remark: why.mend };
    const { reply, fault } = await run(task, request, { signal: new AbortController().signal });
    return { text: reply?.[language], remark: fault && troubleText(fault) };
  }
  return [
    { label: t.command, icon: SquareTerminal, copy: () => written("command") },
    { label: t.python, icon: Braces, copy: () => written("python") },
  ];
}

export function linkSnippet(label: string, linked: () => State): Snippet {
  const copy = (): Promise<Copied> =>
    link(linked()).then((text) => (text ? { text } : { remark: words.value.why.link }));
  return { label, icon: Link, copy };
}

/** For a part of the answer. */
export function answerSnippet(label: string, text: string | null | undefined, icon = Copy): Snippet {
  return { label, icon, copy: () => (text ? { text } : { remark: words.value.why.noAnswer }) };
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DONE_MILLISECONDS);
}

function CopyButton({ label, icon, copy }: Snippet): JSX.Element {
  const [isDone, setDone] = useState(false);
  const [remark, setRemark] = useState<Copied["remark"]>(null);
  const [refused, setRefused] = useState<string | null>(null);
  const t = words.value.take;
  async function press(): Promise<void> {
    const { text, remark } = await copy();
    setRemark(remark);
    if (!text) return;
    try {
      await navigator.clipboard.writeText(text);
      setDone(true);
      setTimeout(() => setDone(false), DONE_MILLISECONDS);
    } catch {
      setRefused(text);
    }
  }
  return (
    <div class="taking">
      <Button icon={isDone ? Check : icon} label={label} onClick={() => void press()} />
      <small aria-live="polite">
        {isDone && <span class="unseen">{t.copied}</span>}
        {remark}
      </small>
      {refused !== null && (
        <Dialog title={t.byHand} onClose={() => setRefused(null)}>
          <textarea aria-label={label} readOnly rows={8} value={refused} onFocus={(it) => it.currentTarget.select()} />
        </Dialog>
      )}
    </div>
  );
}

interface Props {
  picture: Picture | null | undefined;
  snippets?: Snippet[];
  children?: ComponentChildren;
}

export function TakeAway({ picture, snippets = [], children }: Props): JSX.Element {
  const { take: t, why } = words.value;
  // The drafts in other genres are not for whoever gets the link.
  const shared = (): State => ({ ...state.value, puzzle: { ...state.value.puzzle, others: {} } });
  const save = (): void => download("gridpick.svg", "image/svg+xml", picture?.svg ?? "");
  return (
    <Panel title={t.title}>
      <div class="actions">
        <CopyButton {...linkSnippet(t.link, shared)} />
        <Button icon={Download} label={t.svg} why={!picture && why.noAnswer} onClick={save} />
        {snippets.map((snippet) => (
          <CopyButton key={snippet.label} {...snippet} />
        ))}
        {children}
      </div>
    </Panel>
  );
}
