// The crowded yard in Rapier, with the same boxes in the same places and its own default settings.
import RAPIER from '@dimforge/rapier3d-compat';

export interface Box {
  kind: 'fixed' | 'loose' | 'car';
  size: { x: number; y: number; z: number };
  place: { x: number; y: number; z: number };
  heading: number;
  massKg: number;
}

await RAPIER.init();

function add(world: RAPIER.World, { kind, size, place, heading, massKg }: Box): RAPIER.RigidBody | undefined {
  const collider = RAPIER.ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2).setFriction(0.25);
  const rotation = { x: 0, y: Math.sin(heading / 2), z: 0, w: Math.cos(heading / 2) };
  if (kind === 'fixed') {
    world.createCollider(collider.setTranslation(place.x, place.y, place.z).setRotation(rotation));
    return undefined;
  }
  const description = RAPIER.RigidBodyDesc.dynamic().setTranslation(place.x, place.y, place.z).setRotation(rotation);
  if (kind === 'car') description.enabledTranslations(true, false, true).enabledRotations(false, true, false);
  const body = world.createRigidBody(description);
  world.createCollider(collider.setMass(massKg), body);
  return kind === 'car' ? body : undefined;
}

/** Says how many bodies are awake at the end. */
export function runInRapier(boxes: Box[], steps: number, speed: number): string {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  world.timestep = 1 / 120;
  const cars = boxes.flatMap((box) => add(world, box) ?? []);
  for (let step = 0; step < steps; ++step) {
    for (const car of cars) {
      const [{ x, y, z }, turn] = [car.translation(), car.rotation()];
      car.setLinvel({ x: 2 * turn.w * turn.y * speed, y: 0, z: (1 - 2 * turn.y * turn.y) * speed }, true);
      car.setAngvel({ x: 0, y: speed / Math.hypot(x, y, z), z: 0 }, true);
    }
    world.step();
  }
  const awake = world.bodies.getAll().filter((body) => !body.isSleeping()).length;
  world.free();
  return `${String(awake)} bodies awake at the end`;
}
