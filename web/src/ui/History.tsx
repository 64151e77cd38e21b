import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { canRedo, canUndo, redo, undo } from "../state/store";
import { words } from "../words";
import { Button } from "./controls";

export function History(): JSX.Element {
  const { board: t, why } = words.value;
  return (
    <div class="row history">
      <Button icon={Undo2} label={t.undo} isIcon why={!canUndo.value && why.undo} onClick={undo} />
      <Button icon={Redo2} label={t.redo} isIcon why={!canRedo.value && why.redo} onClick={redo} />
    </div>
  );
}
