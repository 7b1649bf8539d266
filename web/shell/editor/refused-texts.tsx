// Words that an editor would not take. They stay in their fields, so that they can be mended and need not be retyped.
import type { JSX } from 'preact';

/** By the field's label. */
export type RefusedTexts = Map<string, { text: string; reason: string }>;

/** `outcome` is what entering the text returned, which is a string only if it was refused. */
export function noteOutcome(refused: RefusedTexts | undefined, label: string, text: string, outcome: unknown): void {
  if (typeof outcome === 'string') refused?.set(label, { text, reason: outcome });
  else refused?.delete(label);
}

export function Refusal({ refused, label }: { refused?: RefusedTexts; label: string }): JSX.Element | undefined {
  const { text, reason } = refused?.get(label) ?? {};
  if (text === undefined) return undefined;
  return (
    <small class="refused" role="alert">
      Not saved yet. {reason} You typed {text.length} characters.
    </small>
  );
}
