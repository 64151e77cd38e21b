/** What has been pasted or dropped, and is waiting to be read. */

import { signal } from "@preact/signals";

/** A text that `isDraft` is there to be edited. Several files are opened one after another. */
export type Source = { text: string; isDraft?: boolean } | { files: [File, ...File[]] };

export const opening = signal<Source | null>(null);

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");

export function sourceOfFiles(list: Iterable<File> | null | undefined): Source | null {
  const [first, ...others] = list ?? [];
  return first ? { files: [first, ...others] } : null;
}

function sourceOfText(data: DataTransfer | null): Source | null {
  const text = data?.getData("text/plain");
  return text ? { text } : null;
}

/** Hands `take` whatever is pasted or dropped, unless it is text for a field. */
export function listenForSources(take: (source: Source) => void): void {
  function offer(event: Event, source: Source | null): void {
    if (!source || (isTyping(event) && "text" in source)) return;
    event.preventDefault();
    take(source);
  }
  addEventListener("paste", (event) => {
    // A spreadsheet gives a picture of its cells beside their text.
    offer(event, sourceOfText(event.clipboardData) ?? sourceOfFiles(event.clipboardData?.files));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    offer(event, sourceOfFiles(event.dataTransfer?.files) ?? sourceOfText(event.dataTransfer));
  });
}
