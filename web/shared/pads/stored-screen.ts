// What lets the next page in this tab take up the same phones. Another tab is another screen.
const storageKey = 'tinkeryard.phones';

export function storedScreen(): string | undefined {
  try {
    return sessionStorage.getItem(storageKey) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storeScreen(text: string | undefined): void {
  try {
    if (text === undefined) sessionStorage.removeItem(storageKey);
    else sessionStorage.setItem(storageKey, text);
  } catch {
    // The phones then last only as long as this page.
  }
}
