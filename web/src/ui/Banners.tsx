/** News that is about the whole page. It lies over the page, so that nothing moves when it comes. */

import { RotateCw, X } from "lucide-preact";
import type { JSX } from "preact";
import { discardMade, made, openMade } from "../puzzles/making";
import { isUnloaded, loadAgain } from "../solver/pool";
import { addressTrouble } from "../state/address";
import { genreName, words } from "../words";
import { Button } from "./controls";
import { Alert } from "./messages";

export function Banners(): JSX.Element {
  const t = words.value;
  return (
    <div class="banners">
      {isUnloaded.value && (
        <div class="banner">
          <Alert text={t.errors.unloaded} />
          <Button icon={RotateCw} label={t.work.retry} onClick={loadAgain} />
        </div>
      )}
      {addressTrouble.value && (
        <div class="banner">
          <Alert text={t.address[addressTrouble.value]} />
          <Button icon={X} label={t.common.close} isIcon onClick={() => (addressTrouble.value = null)} />
        </div>
      )}
      {made.value && (
        <div class="banner">
          <p role="status">{t.maker.ready(genreName(made.value.genre))}</p>
          <Button label={t.maker.open} isPrimary onClick={openMade} />
          <Button label={t.maker.discard} onClick={discardMade} />
        </div>
      )}
    </div>
  );
}
