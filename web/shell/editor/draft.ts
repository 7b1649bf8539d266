// What the shell needs of an editor's module. The module owns the document, and the shell only ever sees its text.

/** A document being edited, with its history. Whatever can be refused returns the reason. */
export interface Draft {
  revision(): number;
  name(): string;
  /** As it is stored. */
  saved(): string;
  rename(name: string): string | undefined;
  nameAsCopy(): void;
  /** Takes another version of the document, as one step that leaves the view and the selection alone. */
  follow(text: string, summary: string): string | undefined;

  /** What was last done, or why it was not. */
  status(): { text: string; isError: boolean; serial: number };
  report(text: string): void;
  refuse(reason: string): void;

  /** In the canvas's own pixels. */
  press(x: number, y: number, adds: boolean, pans: boolean): void;
  /** Returns whether there is anything new to draw. */
  move(x: number, y: number): boolean;
  release(): void;
  losePointer(): void;
  zoom(factor: number, x: number, y: number): void;

  delete(): void;
}

/** One whose whole document is a JSON file. */
export interface FileDraft extends Draft {
  /** As its file has it. */
  exported(): string;
  /** Takes another document altogether, as one step. */
  replace(text: string | ArrayBuffer, summary: string): string | undefined;
}

/** One kind of document. */
export interface DraftKind<Editing extends Draft> {
  /** Whose saves its drafts are among. Under `browserOnlyPrefix` they are neither exported nor synced with the rest. */
  game: string;
  /** What a player calls one: "map". */
  noun: string;
  /** What opens when there is no draft. */
  template: string;
  /** What a notice calls that. */
  templateName: string;
  /** What a new draft starts as. */
  blank: string;
  /** The most that a file may hold, if there is one to import. */
  maxBytes?: number;
  /** What the button that exports one says, if not "Export JSON". */
  exportName?: string;
  open: (text: string | ArrayBuffer) => Editing | string;
}
