// What the model's file has and the picture lacks, and the choices that were made in opening it.
import type { JSX } from 'preact';

export function ModelNotes({ omissions, notes }: { omissions: string[]; notes: string[] }): JSX.Element {
  return (
    <div class="model-notes">
      <ul>
        {[...omissions, ...notes].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
