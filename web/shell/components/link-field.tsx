import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Returns a link's field with a status line, and a function that copies the link. */
export function useLinkField(link: string | undefined, label = 'Link'): [JSX.Element, () => void] {
  const [outcome, setOutcome] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link ?? '');
      setOutcome('Copied.');
    } catch {
      setOutcome('This browser did not let the page copy it. It is selected for you.');
    }
  };
  return [
    <>
      {link && <input ref={field} class="field" readOnly aria-label={label} value={link} />}
      <p role="status">{outcome}</p>
    </>,
    () => void copy(),
  ];
}
