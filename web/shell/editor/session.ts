// An editor's drafts and canvas. They last as long as the page, across changes of screen.
import { frames } from '../frames.ts';
import { Graphics, type StageApi } from '../graphics.ts';
import type { Unsubscribe } from '../observable.ts';
import { watchOtherTabs } from '../storage.ts';
import { DraftList } from './draft-list.ts';
import type { Draft, DraftKind } from './draft.ts';
import type { SavedDraft } from './saved-draft.ts';
import { outcomeOf, playOutcome } from './sounds.ts';

/** An editor extends it, to say how a draft is shown. */
export abstract class EditorSession<Editing extends Draft = Draft, Stage extends StageApi = StageApi> {
  readonly drafts: DraftList<Editing>;
  readonly graphics: Graphics<Stage>;

  constructor(kind: DraftKind<Editing>, canvasLabel: string, makeStage: (selector: string, quality: string) => Stage) {
    this.drafts = new DraftList(kind);
    const canvas = Object.assign(document.createElement('canvas'), {
      id: 'plan',
      tabIndex: 0,
      role: 'application',
      ariaLabel: canvasLabel,
    });
    this.graphics = new Graphics(canvas, makeStage);

    watchOtherTabs(() => {
      this.drafts.catchUp();
      this.publish();
    });
    addEventListener('beforeunload', (event) => {
      this.commitTypedText();
      // So that a reload opens this tab's draft, and not another's.
      this.drafts.rememberOpened();
      if (this.drafts.entries.some((entry) => entry.isAtRisk)) event.preventDefault();
    });
  }

  get draft(): Editing {
    return this.drafts.opened.draft;
  }

  /** Whether it would open again after a reload. An editor that stores more than the text must say so of that too. */
  isSaved(entry: SavedDraft): boolean {
    return entry.isSaved;
  }

  /** Everything that may change a draft goes through here, so that it is saved and shown. */
  act(command: (draft: Editing) => unknown): void {
    const { draft } = this;
    const before = outcomeOf(draft);
    command(draft);
    this.drafts.saveChanges();
    this.publish();
    if (draft === this.draft) playOutcome(before, outcomeOf(draft));
  }

  /** Saves the field that is being typed in, before it or its document goes away. */
  commitTypedText(): void {
    const field = document.activeElement;
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.blur();
  }

  /** For what changes only the picture. The command may return false to say that it has not even done that. */
  updateView(command: (draft: Editing) => unknown): void {
    if (command(this.draft) !== false) this.graphics.isStale = true;
    this.publishFeedback();
  }

  /** Draws on the canvas, which must be in the page, until what it returns is called. Throws if it cannot. */
  run(): Unsubscribe {
    const { graphics } = this;
    graphics.start();
    const resizing = new ResizeObserver(() => {
      this.publish();
    });
    resizing.observe(graphics.canvas);
    this.publish();
    const stop = frames.subscribe(({ elapsedSeconds, draws }) => {
      if (draws && graphics.state.value === 'working') this.draw(elapsedSeconds);
    });
    const probe = (): unknown => this.probe();
    window.tinkeryardState = probe;
    return () => {
      stop();
      resizing.disconnect();
      this.draft.losePointer();
      if (window.tinkeryardState === probe) delete window.tinkeryardState;
    };
  }

  /** Brings the panels and the picture up to date with the open draft. */
  protected abstract publish(): void;
  /** Likewise, but only what follows the pointer. */
  protected abstract publishFeedback(): void;
  protected abstract draw(elapsedSeconds: number): void;
  /** What the tests may see. */
  protected abstract probe(): unknown;
}
