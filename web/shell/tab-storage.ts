// What lasts from one page to the next in this tab, and no further. Without storage it lasts only as long as the page.
const keyOf = (name: string): string => `tinkeryard.${name}`;

export function readInTab(name: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeInTab(name: string, text: string | undefined): void {
  try {
    if (text === undefined) sessionStorage.removeItem(keyOf(name));
    else sessionStorage.setItem(keyOf(name), text);
  } catch {
    // Nothing that is kept here is missed for long.
  }
}
