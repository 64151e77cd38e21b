/** The board of one of the library's pictures. It is shown as an image, in which nothing can run. */

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Picture } from "../solver/protocol";

interface Props {
  picture: Picture;
  label: string;
  panel?: number;
  /** The cells of paper to keep round the board. */
  margin?: number;
}

/** The part of the picture that is shown. */
export function viewOf(picture: Picture, panel = 0, margin = 0): [number, number, number, number] {
  const [left, top, width, height] = picture.frames[panel] ?? [0, 0, 1, 1];
  const edge = (margin * width) / picture.cols;
  return [left - edge, top - edge, width + 2 * edge, height + 2 * edge];
}

export function Drawing({ picture, label, panel, margin }: Props): JSX.Element {
  const view = viewOf(picture, panel, margin).join(" ");
  const address = useMemo(() => {
    const parts = [`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}">`, picture.svg, "</svg>"];
    return URL.createObjectURL(new Blob(parts, { type: "image/svg+xml" }));
  }, [picture.svg, view]);
  useEffect(() => (): void => URL.revokeObjectURL(address), [address]);
  return <img class="drawing" src={address} alt={label} draggable={false} />;
}
