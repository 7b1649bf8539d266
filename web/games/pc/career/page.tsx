// The career's page: the bench's frame, with the shop's drawers.
import { Archive, BellRing, ClipboardList, Menu, ShoppingCart, Wrench } from 'lucide';
import type { JSX } from 'preact';

import type { JobCard } from '#wasm/pc_career.js';
import { useValue } from '#web/shell/observable.ts';
import type { Picture } from '#web/shell/page-data.ts';

import { BenchFrame } from '../bench/frame.tsx';
import { Actions } from './actions.tsx';
import { type CareerDriver, jobsDrawer, storeDrawer } from './driver.ts';
import { Offers, Ticket } from './jobs.tsx';
import { CareerMenu } from './menu.tsx';
import { Prompt } from './prompt.tsx';
import { Receipt } from './receipt.tsx';
import { Shelf } from './shelf.tsx';
import { Store } from './store.tsx';
import { Tools } from './tools.tsx';

export interface CareerFacts {
  picture?: Picture;
}

const needsMet = ({ needs }: JobCard): string =>
  `${String(needs.filter(({ verdict }) => verdict === 'met').length)} of ${String(needs.length)}`;

export function CareerPage({ driver, picture }: CareerFacts & { driver: CareerDriver }): JSX.Element {
  const { job, receipt, shelf, tools } = useValue(driver.state);
  const drawers = [
    job
      ? { name: 'Ticket', icon: ClipboardList, summary: needsMet(job), content: <Ticket driver={driver} job={job} /> }
      : { name: jobsDrawer, icon: BellRing, content: <Offers driver={driver} /> },
    { name: storeDrawer, icon: ShoppingCart, content: <Store driver={driver} /> },
    { name: 'Shelf', icon: Archive, summary: shelf.length || '', content: <Shelf driver={driver} /> },
    {
      name: 'Tools',
      icon: Wrench,
      summary: tools.some(({ status }) => status === 'affordable') && <span class="badge">New</span>,
      content: <Tools driver={driver} />,
    },
    { name: 'Menu', icon: Menu, content: <CareerMenu driver={driver} /> },
  ];
  return (
    <>
      <BenchFrame
        driver={driver}
        picture={picture}
        prompt={<Prompt driver={driver} />}
        tools={<Actions driver={driver} />}
        drawers={drawers}
      />
      {receipt && <Receipt driver={driver} receipt={receipt} />}
    </>
  );
}
