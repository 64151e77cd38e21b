/** The row of tools under a board, with a line on the one in hand. */

import { Hand, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Radios } from "../ui/controls";
import { words } from "../words";

export const IS_TOUCHED = matchMedia("(pointer: coarse)").matches;

interface Props<Tool> {
  tools: { value: Tool; label: string; icon: LucideIcon; hint: string }[];
  tool: Tool | "look";
  onChange: (tool: Tool | "look") => void;
  /** What the tool paints, where that can be set. */
  children?: ComponentChildren;
}

export function Tools<Tool extends string>({ tools, tool, onChange, children }: Props<Tool>): JSX.Element {
  const t = words.value.tools;
  const options = [{ value: "look" as const, label: t.look, icon: Hand, hint: t.looking }, ...tools];
  return (
    <div class="toolbox">
      <Radios<Tool | "look"> look="tools" label={t.title} value={tool} options={options} onChange={onChange} />
      <div class="row hint">
        {children}
        <span>
          {options.find(({ value }) => value === tool)?.hint} {IS_TOUCHED && tool !== "look" && t.byFinger}
        </span>
      </div>
    </div>
  );
}
