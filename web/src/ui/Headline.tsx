import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** Missing while there is no answer. */
  value?: string;
  unit?: string;
  children?: ComponentChildren;
}

/** So many characters fit on one line at full size. */
const SHORT = 18;
/** Of a longer number, so many characters are shown at each end. */
const END = 32;

/** An answer in large type, over a line about it. */
export function Headline({ value, unit, children }: Props): JSX.Element {
  const isLong = (value?.length ?? 0) > SHORT;
  const shown = value && value.length > 2 * END + 8 ? `${value.slice(0, END)}…${value.slice(-END)}` : value;
  return (
    <div class="headline" role="status">
      <p>
        <strong class={isLong ? "long" : undefined}>{shown}</strong> {unit}
      </p>
      <p class="detail">{children}</p>
    </div>
  );
}
