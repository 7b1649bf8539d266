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

const noScreen = 'No screen has this code. Check it against the big screen’s; if it is right, just wait.';

/** `tried` is a code that no screen answers to. The page's address takes the one that is typed. */
export function CodeForm({ tried }: { tried?: string }): JSX.Element {
  const [fault, setFault] = useState(tried && noScreen);
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const code = codeIn(event.currentTarget.querySelector('input')?.value ?? '');
    if (!code) setFault('A code has twelve letters, and no vowels or digits.');
    else if (code === tried) setFault(noScreen);
    else location.hash = code;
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
          defaultValue={tried}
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
