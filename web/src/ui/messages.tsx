/** Errors and notes. */

import { Info, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Fault } from "../solver/protocol";
import { worded, wordedFault } from "../words/library";

export function Alert({ text }: { text: string }): JSX.Element {
  return (
    <p class="alert" role="alert">
      <TriangleAlert size={16} aria-hidden="true" />
      <span>{text}</span>
    </p>
  );
}

export function Trouble({ fault }: { fault: Fault | null | undefined | false }): JSX.Element | null {
  return fault ? <Alert text={wordedFault(fault)} /> : null;
}

export function Notes({ notes = [] }: { notes?: string[] }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p class="note">
          <Info size={16} aria-hidden="true" />
          <span>{worded(note)}</span>
        </p>
      ))}
    </>
  );
}
