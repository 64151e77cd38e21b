import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** Missing while there is no answer. */
  value?: string;
  unit?: string;
  children?: ComponentChildren;
}

/** So many characters fit on one line at full size. */
const SHORT = 18;

/** An answer in large type, over a line about it. */
export function Headline({ value, unit, children }: Props): JSX.Element {
  const isLong = (value?.length ?? 0) > SHORT;
  return (
    <div class="headline" role="status">
      <p>
        <strong class={isLong ? "long" : undefined} tabIndex={isLong ? 0 : undefined}>
          {value}
        </strong>{" "}
        {unit}
      </p>
      <p class="detail">{children}</p>
    </div>
  );
}
