// Parties on several nodes of one PostgreSQL, behind nginx and under a sub-path.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { httpStatus, site, startCluster } from './cluster.ts';
import { askParty, enterParty, joinParty, playRound, startParty } from './party-guest.ts';
import { psql, startPostgres } from './postgres.ts';
import { exitStatusAfter, patience, until } from './program.ts';

const database = (await startPostgres()).newDatabase();
const nodes = await startCluster(database, ['--parties', 'anyone']);

test('an invitation leads to the sub-path behind the proxy', patience, async () => {
  const { code, pass } = await startParty(site, 'Ada');
  const reply = await askParty(site, 'invitation', { pass }, { origin: new URL(site).origin });
  const { link } = (await reply.json()) as { link: string };
  assert.equal(link, `${site}/party#${code}`);
  assert.equal(await httpStatus(link), 200);
});

test('guests on different nodes share a party, and keep their points when its node is killed', patience, async (t) => {
  const adasSeat = await startParty(site, 'Ada');
  const bobsSeat = await joinParty(site, adasSeat.code, 'Bob');
  // nginx gives each the next node: Ada's runs the party, and Bob's relays to it.
  const [ada, bob] = [await enterParty(t, site, adasSeat), await enterParty(t, site, bobsSeat)];
  const counts = (name: string) => Promise.all(nodes.map((node) => node.metric(name)));
  assert.deepEqual((await counts('relayed_players')).toSorted(), [0, 0, 1]);
  const owner = nodes[(await counts('players')).indexOf(2)] ?? assert.fail('no node has both guests');

  await playRound(ada, bob);
  assert.deepEqual(bob.points, { Bob: 10, Ada: 0 });
  const scored = "SELECT 1 FROM rooms WHERE position('Scored'::bytea IN save) > 0 AND length(save) < 500";
  await until('the result is saved, without its round', () => psql(database, scored) !== '');
  await exitStatusAfter(owner.child, 'SIGKILL');
  await until('both are disconnected', () => ada.closeCode !== undefined && bob.closeCode !== undefined);

  const [bobAgain, adaAgain] = [await enterParty(t, site, bobsSeat), await enterParty(t, site, adasSeat)];
  assert.deepEqual([adaAgain.id, bobAgain.id, adaAgain.state?.leader], [ada.id, bob.id, ada.id]);
  assert.deepEqual(adaAgain.points, { Bob: 10, Ada: 0 });
  await playRound(adaAgain, bobAgain);
  assert.deepEqual(adaAgain.points, { Bob: 20, Ada: 0 });
});
