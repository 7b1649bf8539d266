// How a job went: the client's thanks, what it taught, and what it paid.
import { Lightbulb } from 'lucide';
import type { JSX } from 'preact';

import type { ReceiptCard } from '#wasm/pc_career.js';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { Stars } from '#web/shell/components/stars.tsx';

import { openDrawer } from '../bench/drawers.tsx';
import { type CareerDriver, jobsDrawer } from './driver.ts';
import { Client } from './jobs.tsx';
import { Reputation } from './menu.tsx';

export function Receipt({ driver, receipt }: { driver: CareerDriver; receipt: ReceiptCard }): JSX.Element {
  const { title, client, thanks, lesson, remarks, sums, stars } = receipt;
  const missed = stars.filter(({ isOn }) => !isOn);
  const next = (): void => {
    driver.dismissReceipt();
    openDrawer(driver.drawer, jobsDrawer);
  };
  return (
    <Dialog label="Receipt" class="receipt">
      <header>
        <h2>{title}</h2>
        <Stars earned={stars.length - missed.length} most={stars.length} />
      </header>
      <div class="story">
        <Client client={client} words={thanks} />
        <p class="lesson">
          <Icon shape={Lightbulb} /> {lesson}
        </p>
      </div>
      <div class="account">
        <dl>
          {sums.map(({ label, detail }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{detail}</dd>
            </div>
          ))}
        </dl>
        {remarks && <small>{remarks}</small>}
        {missed.map(({ label }) => (
          <small key={label}>Star missed: {label}</small>
        ))}
        <Reputation driver={driver} />
      </div>
      <div class="actions">
        <Button isPrimary isBack onClick={next}>
          Next job
        </Button>
      </div>
    </Dialog>
  );
}
