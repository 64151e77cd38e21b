/** Errors and notes. */

import { Info, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Message, Trouble as Cause } from "../solver/protocol";
import { words } from "../words";
import { fileName, worded } from "../words/messages";

export function Alert({ text }: { text: string }): JSX.Element {
  return (
    <p class="alert" role="alert">
      <TriangleAlert size={16} aria-hidden="true" />
      <span>{text}</span>
    </p>
  );
}

export function troubleText(fault: Cause): string {
  const t = words.value.errors;
  if ("code" in fault) return t[fault.code];
  const parts = [fault.isLimit && t.tooHard, fault.file && `${fileName(fault.file)}:`, worded(fault.message)];
  return parts.filter(Boolean).join(" ");
}

/** A solver that has not loaded has a banner of its own. */
export function Trouble({ fault }: { fault: Cause | null | undefined | false }): JSX.Element | null {
  return !fault || ("code" in fault && fault.code === "unloaded") ? null : <Alert text={troubleText(fault)} />;
}

/** The library's, or the page's own words. */
export function Notes({ notes = [] }: { notes?: (Message | string)[] }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p class="note">
          <Info size={16} aria-hidden="true" />
          <span>{typeof note === "string" ? note : worded(note)}</span>
        </p>
      ))}
    </>
  );
}
