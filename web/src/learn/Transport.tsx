import { Pause, Play, SkipBack, Sparkles, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { Button, optionsOf, Select } from "../ui/controls";
import { words } from "../words";
import { type Player, SPEEDS } from "./usePlayer";

/** The player's controls. */
export function Transport({ player, frame }: { player: Player; frame: number }): JSX.Element {
  const { learn: t, why } = words.value;
  const { go, isPlaying } = player;
  const [isFirst, isLast] = [frame === 0 && why.first, frame >= (player.last ?? Infinity) && why.last];
  const speeds = optionsOf(Object.keys(SPEEDS) as Player["speed"][], t.speeds);
  return (
    <>
      <input
        type="range"
        aria-label={t.position}
        min={0}
        max={player.last ?? frame}
        value={frame}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="row transport">
        <Button icon={SkipBack} label={t.rewind} isIcon why={isFirst} onClick={() => go(0)} />
        <Button icon={StepBack} label={t.back} isIcon why={isFirst} onClick={() => go(frame - 1)} />
        <Button
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? t.pause : t.play}
          isPrimary
          onClick={player.toggle}
        />
        <Button icon={StepForward} label={t.forward} isIcon why={isLast} onClick={() => go(frame + 1)} />
        <Button icon={Sparkles} label={t.nextFind} why={isLast} onClick={player.seekFind} />
        <Select label={t.speed} value={player.speed} options={speeds} onChange={player.setSpeed} />
      </div>
    </>
  );
}
