// The offline page, which is shown at the address that could not be reached.
import '#web/shell/styles/index.css';

const reload = (): void => {
  location.reload();
};

document.querySelector('button')?.addEventListener('click', reload);
addEventListener('online', reload);
