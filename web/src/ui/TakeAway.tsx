/** Ways to keep what is on the page. */

import { Braces, Check, Copy, Download, Link, type LucideIcon, SquareTerminal } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { run } from "../solver/pool";
import type { Picture, Request } from "../solver/protocol";
import { link } from "../state/address";
import { words } from "../words";
import { Button, Panel } from "./controls";
import { Dialog } from "./Dialog";

export interface Snippet {
  label: string;
  icon: LucideIcon;
  text: () => string | null | Promise<string | null>;
}

const DONE_MILLISECONDS = 2000;

/** The same question as a command and as Python. The solver writes them when they are wanted. */
export function codeSnippets<T extends "snippets" | "puzzleSnippets">(task: T, request: Request<T>): Snippet[] {
  const t = words.value.take;
  const written = async (language: "command" | "python"): Promise<string | null> =>
    (await run(task, request, { signal: new AbortController().signal })).reply?.[language] ?? null;
  return [
    { label: t.command, icon: SquareTerminal, text: () => written("command") },
    { label: t.python, icon: Braces, text: () => written("python") },
  ];
}

function download(picture: Picture): void {
  const href = URL.createObjectURL(new Blob([picture.svg], { type: "image/svg+xml" }));
  Object.assign(document.createElement("a"), { href, download: "gridpick.svg" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DONE_MILLISECONDS);
}

function CopyButton({ label, icon = Copy, text }: Omit<Snippet, "icon"> & { icon?: LucideIcon }): JSX.Element {
  const [isDone, setDone] = useState(false);
  const [refused, setRefused] = useState<string | null>(null);
  const t = words.value.take;
  async function copy(): Promise<void> {
    const content = await text();
    if (content === null) return;
    try {
      await navigator.clipboard.writeText(content);
      setDone(true);
      setTimeout(() => setDone(false), DONE_MILLISECONDS);
    } catch {
      setRefused(content);
    }
  }
  return (
    <>
      <Button icon={isDone ? Check : icon} label={label} onClick={() => void copy()} />
      <span class="unseen" aria-live="polite">
        {isDone && t.copied}
      </span>
      {refused !== null && (
        <Dialog title={t.byHand} onClose={() => setRefused(null)}>
          <textarea aria-label={label} readOnly rows={8} value={refused} onFocus={(it) => it.currentTarget.select()} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  picture: Picture | null | undefined;
  snippets?: Snippet[];
  children?: ComponentChildren;
}

export function TakeAway({ picture, snippets = [], children }: Props): JSX.Element {
  const t = words.value.take;
  return (
    <Panel title={t.title}>
      <div class="actions">
        <CopyButton icon={Link} label={t.link} text={link} />
        <Button icon={Download} label={t.svg} disabled={!picture} onClick={() => picture && download(picture)} />
        {snippets.map((snippet) => (
          <CopyButton {...snippet} />
        ))}
        {children}
      </div>
    </Panel>
  );
}
