// The way in for a phone with no camera.
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';

import { Fault } from '#web/shell/components/fault.tsx';

import { isCode } from './protocol.ts';

/** From what was typed, or from a whole link. */
export function codeIn(text: string): string | undefined {
  const letters = text
    .slice(text.lastIndexOf('#') + 1)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');
  return isCode(letters) ? letters : undefined;
}

export function CodeForm({ onCode }: { onCode: (code: string) => void }): JSX.Element {
  const [fault, setFault] = useState<string>();
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const code = codeIn(event.currentTarget.querySelector('input')?.value ?? '');
    if (code) onCode(code);
    else setFault('A code has twelve letters, and no vowels or digits.');
  };
  return (
    <div class="interlude">
      <form class="panel" onSubmit={onSubmit}>
        <h1>This phone as a pad</h1>
        <p>On the big screen, choose Phones as pads. Then scan its QR code, or type its code here.</p>
        <input
          class="field"
          aria-label="The screen’s code"
          placeholder="Twelve letters"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
        />
        <Fault reason={fault} />
        <button class="button primary">Connect</button>
      </form>
    </div>
  );
}
