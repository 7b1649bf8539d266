// The forms work without this. It lets a player see the password that they are typing, and goes straight to
// a password that was refused.
import '#web/shell/styles/index.css';
import './account.css';

import { keepForOffline } from '#web/shell/offline.ts';

keepForOffline();

const password = document.querySelector<HTMLInputElement>('#password');
const reveal = document.querySelector<HTMLElement>('[data-reveal]');

const isRetry = document.querySelector<HTMLInputElement>('[action=login] #username')?.defaultValue;
if (isRetry) password?.focus();

if (password && reveal) {
  const show = (isShown: boolean): void => {
    password.type = isShown ? 'text' : 'password';
    reveal.textContent = isShown ? 'Hide' : 'Show';
  };
  reveal.hidden = false;
  reveal.addEventListener('click', () => {
    show(password.type === 'password');
  });
  // Otherwise the browser would remember it as ordinary text.
  password.form?.addEventListener('submit', () => {
    show(false);
  });
}
