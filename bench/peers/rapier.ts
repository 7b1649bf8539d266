// The crowded yard in Rapier, with its own default settings.
import PLAIN, { type RigidBody, type World } from '@dimforge/rapier3d-compat';
import SIMD from '@dimforge/rapier3d-simd-compat';

import type { Box } from '#wasm/workloads.js';

import { drive, friction, gravity, type Plan, rotationOf, stepSeconds, type Yard } from './crowded-yard.ts';

type Rapier = typeof PLAIN;

function add({ ColliderDesc, RigidBodyDesc }: Rapier, world: World, box: Box): RigidBody | undefined {
  const { kind, size, place, massKg } = box;
  const collider = ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2).setFriction(friction);
  if (kind === 'fixed') {
    world.createCollider(collider.setTranslation(place.x, place.y, place.z).setRotation(rotationOf(box)));
    return undefined;
  }
  const description = RigidBodyDesc.dynamic().setTranslation(place.x, place.y, place.z).setRotation(rotationOf(box));
  if (kind === 'car') description.enabledTranslations(true, false, true).enabledRotations(false, true, false);
  const body = world.createRigidBody(description);
  world.createCollider(collider.setMass(massKg), body);
  return body;
}

async function build(rapier: Rapier, { boxes, steps, carSpeed }: Plan): Promise<Yard> {
  await rapier.init();
  const world = new rapier.World({ x: 0, y: -gravity, z: 0 });
  world.timestep = stepSeconds;
  const cars = boxes.flatMap((box) => {
    const body = add(rapier, world, box);
    return body && box.kind === 'car' ? { body, centre: box.centre } : [];
  });
  return {
    run() {
      for (let step = 0; step < steps; ++step) {
        for (const { body, centre } of cars) {
          const [linear, angular] = drive(body.translation(), body.rotation(), centre, carSpeed);
          body.setLinvel(linear, true);
          body.setAngvel(angular, true);
        }
        world.step();
      }
      return `${String(world.bodies.getAll().filter((body) => !body.isSleeping()).length)} awake at the end`;
    },
    delete() {
      world.free();
    },
  };
}

export const inRapier = (plan: Plan): Promise<Yard> => build(PLAIN, plan);
// The two builds have one interface, but TypeScript tells classes with private members apart.
export const inRapierSimd = (plan: Plan): Promise<Yard> => build(SIMD as unknown as Rapier, plan);
