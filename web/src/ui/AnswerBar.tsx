/** On a phone the answer is out of sight while the rules are set, so a bar at the bottom repeats it. */

import type { ComponentChildren, JSX } from "preact";
import type { Trouble } from "../solver/protocol";
import { words } from "../words";
import { troubleText } from "./messages";
import { type Job, useEstimate } from "./Working";

interface Props {
  job: Job;
  fault: Trouble | undefined;
  /** The headline, if there is an answer. */
  children: ComponentChildren;
}

export function AnswerBar({ job, fault, children }: Props): JSX.Element {
  const estimate = useEstimate(job);
  const status = job.isWorking ? estimate : job.isCancelled && words.value.work.cancelled;
  return (
    <div class={fault ? "bar failed" : "bar"} aria-hidden="true" onClick={() => scrollTo({ top: 0 })}>
      {fault ? <span>{troubleText(fault)}</span> : children}
      {!fault && status && <small>{status}</small>}
    </div>
  );
}
