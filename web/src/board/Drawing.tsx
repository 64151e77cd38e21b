/** The board of one of the library's pictures. It is shown as an image, in which nothing can run. */

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Picture } from "../solver/protocol";

/** The space to keep round the board, in cells. */
export type Padding = [top: number, right: number, bottom: number, left: number];
export const NO_PADDING: Padding = [0, 0, 0, 0];

interface Props {
  picture: Picture;
  label: string;
  panel?: number;
  padding?: Padding;
}

/** The part of the picture that is shown. */
function viewOf({ frames, cols }: Picture, panel: number, [top, right, bottom, left]: Padding): number[] {
  const [x, y, width, height] = frames[panel] ?? [0, 0, 1, 1];
  const unit = width / cols;
  return [x - unit * left, y - unit * top, width + unit * (left + right), height + unit * (top + bottom)];
}

/** Hides the panel before this one, which a wide margin would reach. */
function coverOf({ frames, cols }: Picture, panel: number): string {
  const [x, , width] = frames[panel - 1] ?? [];
  return x && width ? `<rect width="${x + width * (1 + 0.5 / cols)}" height="1000%" fill="white"/>` : "";
}

export function Drawing({ picture, label, panel = 0, padding = NO_PADDING }: Props): JSX.Element {
  const view = viewOf(picture, panel, padding).join(" ");
  const address = useMemo(() => {
    const parts = [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}">`,
      picture.svg,
      coverOf(picture, panel),
      "</svg>",
    ];
    return URL.createObjectURL(new Blob(parts, { type: "image/svg+xml" }));
  }, [picture.svg, view]);
  useEffect(() => (): void => URL.revokeObjectURL(address), [address]);
  return <img class="drawing" src={address} alt={label} draggable={false} />;
}
