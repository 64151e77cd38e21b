/** The place in a search, and the snapshot that is shown there. */

import { useEffect, useState } from "preact/hooks";
import { useLatest, useTask } from "../solver/hooks";
import type { Trouble, Lesson, Snapshot } from "../solver/protocol";
import { LAST_FRAME } from "../state/schema";

/** The frames in one move of the player, and the milliseconds between moves. */
export const SPEEDS = { slow: [1, 700], medium: [1, 120], fast: [50, 50], fastest: [10_000, 50] } as const;

export interface Player {
  snapshot: Snapshot | undefined;
  fault: Trouble | undefined;
  /** The last frame, or the last that can be shown. */
  last: number | undefined;
  isPlaying: boolean;
  speed: keyof typeof SPEEDS;
  setSpeed: (speed: keyof typeof SPEEDS) => void;
  toggle: () => void;
  go: (frame: number) => void;
  seekFind: () => void;
}

export function usePlayer(lesson: Lesson, frame: number, setFrame: (frame: number) => void): Player {
  const key = JSON.stringify(lesson);
  const [playing, setPlaying] = useState<string | null>(null);
  const [seeking, setSeeking] = useState<string | null>(null);
  const [speed, setSpeed] = useState<Player["speed"]>("slow");
  const end = useTask("snapshot", { lesson, from: LAST_FRAME, until: LAST_FRAME }).reply;
  const shown = useTask("snapshot", { lesson, from: frame, until: frame });
  const find = useTask("snapshot", seeking === key ? { lesson, from: frame + 1, until: LAST_FRAME } : null).reply;
  const [last, isPlaying] = [end && (end.moment?.frame ?? 0), playing === key];
  const within = (wanted: number): number => Math.max(0, Math.min(wanted, last ?? LAST_FRAME));
  function go(wanted: number): void {
    setPlaying(null);
    setSeeking(null);
    setFrame(within(wanted));
  }
  useEffect(() => void (find && go(find.moment?.frame ?? 0)), [find]);
  useEffect(() => {
    if (!isPlaying || !shown.reply) return;
    if (frame >= (last ?? LAST_FRAME)) return setPlaying(null);
    const [stride, pause] = SPEEDS[speed];
    const timer = setTimeout(() => setFrame(within(frame + stride)), pause);
    return (): void => clearTimeout(timer);
  }, [isPlaying, shown.reply, speed, last]);
  function toggle(): void {
    if (!isPlaying && frame === last) setFrame(0);
    setPlaying(isPlaying ? null : key);
  }
  function seekFind(): void {
    setPlaying(null);
    setSeeking(key);
  }
  return {
    snapshot: useLatest(frame === last ? end : shown.reply, key),
    fault: shown.fault,
    last,
    isPlaying,
    speed,
    setSpeed,
    toggle,
    go,
    seekFind,
  };
}
