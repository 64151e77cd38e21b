/** Steps against the side of the board. Each method has its own colour, dashes and mark. */

import type { JSX } from "preact";
import { grouped, words } from "../words";
import { type Method, PLANS, type Topic } from "./lessons";
import type { Point } from "./useLaps";

const [LEFT, TOP, WIDTH, HEIGHT] = [40, 10, 270, 170];
const POWERS = 8;
const MARKS = ["M0 -3.5a3.5 3.5 0 1 0 .01 0z", "M-3.2 -3.2h6.4v6.4h-6.4z", "M0 -4.5l4 7.5h-8z"];

const shape = (side: number): string => `${Math.floor(side)} × ${Math.ceil(side)}`;

export function Swatch({ place }: { place: number }): JSX.Element {
  return (
    <svg class={`swatch series-${place}`} viewBox="-14 -6 28 12" aria-hidden="true">
      <polyline points="-14,0 14,0" />
      <path d={MARKS[place]} />
    </svg>
  );
}

export function GrowthPlot({ topic, points }: { topic: Topic; points: Point[] }): JSX.Element {
  const t = words.value.learn;
  const {
    methods,
    sides: [least, most],
  } = PLANS[topic];
  const sides = Array.from({ length: most - least + 1 }, (_, more) => least + more);
  const x = (side: number): number => LEFT + (WIDTH * (side - least)) / (most - least);
  const y = (steps: number): number => TOP + HEIGHT * (1 - Math.min(Math.log10(steps) / POWERS, 1));
  const of = (method: Method): Point[] => points.filter((point) => point.method === method);
  return (
    <figure class="plot">
      <svg viewBox={`0 0 ${LEFT + WIDTH + 10} ${TOP + HEIGHT + 36}`} aria-hidden="true">
        {["1", "100", "10⁴", "10⁶", "10⁸"].map((label, place) => (
          <g transform={`translate(${LEFT} ${y(100 ** place)})`}>
            <line x2={WIDTH} />
            <text x="-8" y="4" text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {sides.map((side) => (
          <text x={x(side)} y={TOP + HEIGHT + 17} text-anchor="middle">
            {side}
          </text>
        ))}
        <text x={LEFT + WIDTH / 2} y={TOP + HEIGHT + 33} text-anchor="middle">
          {t.side}
        </text>
        {methods.map((method, place) => (
          <g class={`series-${place}`}>
            <polyline
              points={of(method)
                .map(({ side, steps }) => `${x(side)},${y(steps)}`)
                .join(" ")}
            />
            {of(method).map(({ side, steps }) => (
              <path d={MARKS[place]} transform={`translate(${x(side)} ${y(steps)})`}>
                <title>{`${t.methods[method]}, ${shape(side)}: ${grouped(steps)}`}</title>
              </path>
            ))}
          </g>
        ))}
      </svg>
      <ul class="unseen">
        {methods.map((method) => (
          <li>{`${t.methods[method]}: ${of(method)
            .map(({ side, steps }) => `${shape(side)}, ${steps}`)
            .join("; ")}`}</li>
        ))}
      </ul>
      <figcaption>{t.growthCaption}</figcaption>
    </figure>
  );
}
