import type { JSX } from 'preact';

import { PublishDialog as AnyGamesDialog, type PublishDialogProps } from '#web/shared/library/publish-dialog.tsx';

import { mapLibrary } from './map-library.ts';

export function PublishDialog(props: Omit<PublishDialogProps, 'library'>): JSX.Element {
  return <AnyGamesDialog library={mapLibrary} {...props} />;
}
