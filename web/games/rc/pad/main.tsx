// A phone as a pad for RC on another screen. It has no 3D, no module and no sound.
import { render } from 'preact';

import { CodeForm, codeIn } from '#web/shared/pads/code-form.tsx';
import { PhoneLink } from '#web/shared/pads/phone-link.ts';
import { startFingers } from '#web/shell/input/fingers.ts';
import { keepAwake } from '#web/shell/wake-lock.ts';

import '#web/shell/styles/index.css';
import './pad.css';
import { rootId } from '../places.ts';
import { Pad } from './pad.tsx';

const root = document.getElementById(rootId);
if (!root) throw new Error('This is not the pad’s page.');
root.replaceChildren();

// The address is all that says which screen this is for.
addEventListener('hashchange', () => {
  location.reload();
});
const code = codeIn(location.hash);
if (code) {
  startFingers();
  keepAwake();
  render(<Pad code={code} link={new PhoneLink(code)} />, root);
} else {
  render(<CodeForm />, root);
}
