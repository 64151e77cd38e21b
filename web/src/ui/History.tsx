import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { canRedo, canUndo, redo, undo } from "../state/store";
import { Button } from "../ui/controls";
import { words } from "../words";

export function History(): JSX.Element {
  const t = words.value.board;
  return (
    <div class="row">
      <Button icon={Undo2} label={t.undo} isIcon disabled={!canUndo.value} onClick={undo} />
      <Button icon={Redo2} label={t.redo} isIcon disabled={!canRedo.value} onClick={redo} />
    </div>
  );
}
