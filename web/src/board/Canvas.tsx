/** A picture on its sheet of paper, under the editor if there is one. */

import type { JSX } from "preact";
import { useLatest } from "../solver/hooks";
import type { Picture } from "../solver/protocol";
import { Drawing, NO_PADDING, type Padding } from "./Drawing";
import { type Editing, Surface } from "./Surface";

interface Props {
  picture: Picture | null | undefined;
  label: string;
  editing?: Editing | null;
  panel?: number;
  padding?: Padding;
  /** Whether the places of the editor are the corners of the cells. */
  isAtCorners?: boolean;
}

export function Canvas({ picture, label, editing, panel, padding = NO_PADDING, isAtCorners }: Props): JSX.Element {
  // The last picture holds its place for a moment, and fades if the next is slow to come.
  const shown = useLatest(picture);
  const { rows, cols } = (isAtCorners ? shown : (editing ?? shown)) ?? { rows: 8, cols: 8 };
  const [top, right, bottom, left] = padding;
  const [height, width] = [top + rows + bottom, left + cols + right];
  const [before, after] = isAtCorners ? [0.5, 0.5] : [-(editing?.first ?? 0), 0];
  const inset = [(top - before) / height, (right - after) / width, (bottom - after) / height, (left - before) / width];
  return (
    <div class="canvas">
      <div class={picture ? "sheet" : "sheet stale"} style={{ "--ratio": width / height, "--cols": width }}>
        {shown && <Drawing picture={shown} label={picture ? label : ""} panel={panel} padding={padding} />}
        {editing && (
          <div class="overlay" style={{ inset: inset.map((share) => `${100 * share}%`).join(" ") }}>
            <Surface {...editing} />
          </div>
        )}
      </div>
    </div>
  );
}
