// The first level of Cursors on Colyseus and planck. It has only what the benchmark's players use: no sign-in, saves,
// votes, whistles or wires. Its argument is the level, as JSON; it prints its address.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server, type Client } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Box, FrictionJoint, Vec2, World, type Body } from 'planck';

/** In px and radians. */
interface Solid {
  x: number;
  y: number;
  angle: number;
  halfX: number;
  halfY: number;
  mass: number;
}

const level = JSON.parse(process.argv[2] ?? '') as { walls: Solid[]; block: Solid; goal: Solid };
const walls = level.walls.map((wall) => ({ ...wall, cos: Math.cos(wall.angle), sin: Math.sin(wall.angle) }));

const ticksPerSecond = 30;
const pxPerMetre = 100;
const worldPx = 10_000;
const leashPx = 300;
const cursorPx = 10;
const maxPull = 1.5;
const newtonsPerMass = 40;
const [linearDamping, angularDamping] = [1.5, 2];
const [moveMessage, grabMessage] = [0, 1];

const Cursor = schema(
  {
    x: t.float32(),
    y: t.float32(),
    isHolding: t.boolean(),
    anchorX: t.float32(),
    anchorY: t.float32(),
    pull: t.float32(),
  },
  'Cursor',
);
const Pose = schema({ x: t.float32(), y: t.float32(), angle: t.float32() }, 'Pose');
const State = schema({ cursors: t.map(Cursor), block: Pose, isSolved: t.boolean() }, 'State');

interface Hand {
  cursor: InstanceType<typeof Cursor>;
  pointer: Vec2;
  /** In metres, in the block's frame. */
  anchor?: Vec2;
}

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);
const isPoint = (data: unknown): data is [number, number] =>
  Array.isArray(data) && Number.isFinite(data[0]) && Number.isFinite(data[1]);

function addSolid(world: World, { x, y, angle, halfX, halfY, mass }: Solid): Body {
  const position = { x: x / pxPerMetre, y: y / pxPerMetre };
  const body = world.createBody({
    type: mass > 0 ? 'dynamic' : 'static',
    position,
    angle,
    linearDamping,
    angularDamping,
  });
  const density = (5 * mass * pxPerMetre ** 2) / (4 * halfX * halfY);
  body.createFixture(new Box(halfX / pxPerMetre, halfY / pxPerMetre), { density, friction: 0.1 });
  return body;
}

function addBlock(world: World): Body {
  const block = addSolid(world, level.block);
  const friction = {
    maxForce: (level.block.mass * newtonsPerMass) / (1 + linearDamping / ticksPerSecond),
    maxTorque: (level.block.mass * 48) / (1 + angularDamping / ticksPerSecond),
  };
  world.createJoint(new FrictionJoint(friction, world.createBody(), block, block.getWorldCenter()));
  return block;
}

/** Moves a point to the nearest edge of a box about the origin. */
function snapToEdge(point: Vec2, halfX: number, halfY: number): Vec2 {
  point.setNum(clamp(point.x, -halfX, halfX), clamp(point.y, -halfY, halfY));
  if (halfX - Math.abs(point.x) < halfY - Math.abs(point.y)) point.x = point.x < 0 ? -halfX : halfX;
  else point.y = point.y < 0 ? -halfY : halfY;
  return point;
}

function pushOutOfWalls(point: Vec2): void {
  for (const { x, y, cos, sin, halfX, halfY } of walls) {
    const along = (point.x - x) * cos + (point.y - y) * sin;
    const across = (point.y - y) * cos - (point.x - x) * sin;
    if (Math.abs(along) >= halfX + cursorPx || Math.abs(across) >= halfY + cursorPx) continue;
    const out = snapToEdge(new Vec2(along, across), halfX + cursorPx, halfY + cursorPx);
    point.setNum(x + out.x * cos - out.y * sin, y + out.x * sin + out.y * cos);
  }
}

class Cursors extends Room {
  override maxClients = 8;
  override state = new State({ block: new Pose(), isSolved: false });
  readonly #world = new World({ gravity: { x: 0, y: 0 } });
  readonly #block = addBlock(this.#world);
  readonly #hands = new Map<string, Hand>();

  override onCreate(): void {
    for (const wall of walls) addSolid(this.#world, wall);
    this.onMessage(moveMessage, (client, data: unknown) => {
      if (!isPoint(data)) return;
      this.#hands.get(client.sessionId)?.pointer.setNum(clamp(data[0], 0, worldPx), clamp(data[1], 0, worldPx));
    });
    this.onMessage(grabMessage, (client, data: unknown) => {
      const hand = this.#hands.get(client.sessionId);
      if (!hand || !isPoint(data)) return;
      const press = this.#block.getLocalPoint({ x: data[0] / pxPerMetre, y: data[1] / pxPerMetre });
      hand.anchor = snapToEdge(press, level.block.halfX / pxPerMetre, level.block.halfY / pxPerMetre);
      hand.cursor.assign({ isHolding: true, anchorX: press.x * pxPerMetre, anchorY: press.y * pxPerMetre });
    });
    this.setFixedTimestep(({ dt }) => {
      this.#step(dt);
      this.broadcastPatch();
    }, ticksPerSecond);
    this.patchRate = null; // Each step sends its own, which saves a timer.
  }

  override onJoin({ sessionId }: Client): void {
    const cursor = new Cursor();
    this.state.cursors.set(sessionId, cursor);
    this.#hands.set(sessionId, { cursor, pointer: new Vec2(level.block.x, level.block.y) });
  }

  override onLeave({ sessionId }: Client): void {
    this.state.cursors.delete(sessionId);
    this.#hands.delete(sessionId);
  }

  #step(seconds: number): void {
    for (const hand of this.#hands.values()) this.#follow(hand);
    this.#world.step(seconds, 8, 3);
    const { block } = this.state;
    block.x = this.#block.getPosition().x * pxPerMetre;
    block.y = this.#block.getPosition().y * pxPerMetre;
    block.angle = this.#block.getAngle();
    const { x, y, halfX, halfY } = level.goal;
    this.state.isSolved = Math.abs(block.x - x) < halfX && Math.abs(block.y - y) < halfY;
  }

  #follow({ cursor, pointer, anchor }: Hand): void {
    const position = pointer.clone();
    const pivot = anchor && this.#block.getWorldPoint(anchor);
    if (pivot) position.subMul(pxPerMetre, pivot).clamp(leashPx).addMul(pxPerMetre, pivot);
    pushOutOfWalls(position);
    cursor.x = position.x;
    cursor.y = position.y;
    if (!pivot) return;
    const pull = position
      .subMul(pxPerMetre, pivot)
      .clamp(leashPx)
      .mul(maxPull / leashPx);
    cursor.pull = pull.length();
    this.#block.applyForce(pull.mul(newtonsPerMass), pivot, true);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('cursors', Cursors).filterBy(['title']);
await server.listen(0, '127.0.0.1');
console.log(`ws://localhost:${String((http.address() as AddressInfo).port)}`);
