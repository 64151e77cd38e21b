/** Keeps the board where it is while it is painted, however the answer round it grows or shrinks. */

const parts = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".summary, .stage, .side")];

/** Fixes the heights until the result is called. After that they may grow, but shrink only once the board is left. */
export function holdLayout(): () => void {
  const held = parts().map((part) => [part.style, `${part.getBoundingClientRect().height}px`] as const);
  for (const [style, height] of held) Object.assign(style, { height, minHeight: height });
  return () => held.forEach(([style]) => (style.height = ""));
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && !target.closest(".surface")) parts().forEach(({ style }) => (style.minHeight = ""));
});
