/** A picture on its sheet of paper, under the editor if there is one. */

import type { JSX } from "preact";
import { useLatest } from "../solver/hooks";
import type { Picture } from "../solver/protocol";
import { Drawing, viewOf } from "./Drawing";
import { type Editing, Surface } from "./Surface";

interface Props {
  picture: Picture | null | undefined;
  label: string;
  editing?: Editing | null;
  panel?: number;
  margin?: number;
}

export function Canvas({ picture, label, editing, panel, margin = 0 }: Props): JSX.Element {
  // The last picture holds its place for a moment, and fades if the next is slow to come.
  const shown = useLatest(picture);
  const [, , width, height] = shown ? viewOf(shown, panel, margin) : [0, 0, 1, 1];
  const [rows, cols] = [(shown?.rows ?? 8) + 2 * margin, (shown?.cols ?? 8) + 2 * margin];
  // An editor of corners has a place more each way, and so fills a margin of half a cell.
  const inset = editing && `${(50 * (rows - editing.rows)) / rows}% ${(50 * (cols - editing.cols)) / cols}%`;
  return (
    <div class="canvas">
      <div class={picture ? "sheet" : "sheet stale"} style={{ "--ratio": width / height, "--cols": cols }}>
        {shown && <Drawing picture={shown} label={picture ? label : ""} panel={panel} margin={margin} />}
        {editing && (
          <div class="overlay" style={{ inset: margin ? inset : 0 }}>
            <Surface {...editing} />
          </div>
        )}
      </div>
    </div>
  );
}
