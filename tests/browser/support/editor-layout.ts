/** Runs in the page. A panel may be scrolled up and down to reach a control, but the page never scrolls. */
export function editorLayoutFaults() {
  const faults: string[] = [];
  const root = document.documentElement;
  if (root.scrollHeight > root.clientHeight) faults.push('the page scrolls');
  for (const part of [root, ...document.querySelectorAll('.editor > *, [role=tabpanel], dialog')]) {
    if (part.scrollWidth > part.clientWidth) faults.push(`${part.ariaLabel ?? part.tagName} overflows sideways`);
  }
  const front = document.querySelector('dialog:modal, [role=menu]') ?? document;
  for (const control of front.querySelectorAll('a, button, input, select, summary')) {
    if (!control.checkVisibility()) continue;
    control.scrollIntoView({ block: 'center' });
    const name = control.ariaLabel ?? control.textContent;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name} is off screen`);
    if (control.matches('button') && control.scrollWidth > control.clientWidth) faults.push(`${name} spills over`);
    const isOnTop = (x: number) => control.contains(document.elementFromPoint(x, (top + bottom) / 2));
    if (![left + 4, right - 4].every(isOnTop)) faults.push(`${name} is covered`);
  }
  for (const element of document.querySelectorAll('.editor :not(svg *)')) {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`${element.textContent} is tiny`);
  }
  const canvas = document.getElementById('plan');
  if (canvas.clientWidth < 380 || canvas.clientHeight < 300) faults.push('the canvas is cramped');
  return faults;
}
