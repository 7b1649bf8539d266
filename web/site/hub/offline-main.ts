// The page that stands in for one that cannot be reached. It is shown at that one's address.
import '#web/shell/styles/index.css';

const reload = (): void => {
  location.reload();
};

document.querySelector('button')?.addEventListener('click', reload);
addEventListener('online', reload);
