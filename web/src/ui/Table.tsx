import type { ComponentChildren, JSX } from "preact";

interface Props {
  label: string;
  columns: string[];
  /** Its rows. */
  children: ComponentChildren;
}

/** A long one scrolls under its headings. */
export function Table({ label, columns, children }: Props): JSX.Element {
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={label}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
