import type { IconNode } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmButtonProps {
  icon: IconNode;
  /** Without its question mark. */
  question: string;
  warning: string;
  no: string;
  yes: string;
  onConfirm: () => void;
  children: string;
}

/** For what cannot be undone. */
export function ConfirmButton(props: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const toggle = (): void => {
    setAsking(!isAsking);
  };
  const confirm = (): void => {
    props.onConfirm();
    toggle();
  };
  return (
    <>
      <Button icon={props.icon} onClick={toggle}>
        {props.children}
      </Button>
      {isAsking && (
        <Dialog label={props.question}>
          <h2>{props.question}?</h2>
          <p>{props.warning}</p>
          <div class="actions">
            <Button isPrimary isBack onClick={toggle}>
              {props.no}
            </Button>
            <Button onClick={confirm}>{props.yes}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
