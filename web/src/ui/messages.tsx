/** Errors and notes. */

import { Info, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Message, Trouble as Cause } from "../solver/protocol";
import { words } from "../words";
import { worded } from "../words/messages";

export function Alert({ text }: { text: string }): JSX.Element {
  return (
    <p class="alert" role="alert">
      <TriangleAlert size={16} aria-hidden="true" />
      <span>{text}</span>
    </p>
  );
}

export function Trouble({ fault }: { fault: Cause | null | undefined | false }): JSX.Element | null {
  const t = words.value.errors;
  if (!fault) return null;
  if ("code" in fault) return <Alert text={t[fault.code]} />;
  return <Alert text={`${fault.isLimit ? `${t.tooHard} ` : ""}${worded(fault.message)}`} />;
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
