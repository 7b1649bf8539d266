// The crowded yard in Jolt's npm build, with its own default settings.
import startJolt from 'jolt-physics';

import type { Box } from '#wasm/workloads.js';

import { drive, friction, gravity, type Plan, rotationOf, stepSeconds, type Yard } from './crowded-yard.ts';

const Jolt = await startJolt();
const [fixed, moving] = [0, 1];

function newWorld(bodies: number): startJolt.JoltInterface {
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(fixed, moving);
  pairs.EnableCollision(moving, moving);
  const trees = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [fixed, moving]) trees.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  const settings = new Jolt.JoltSettings();
  settings.mMaxBodies = bodies;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = trees;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(trees, 2, pairs, 2);
  const world = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  return world;
}

function add(bodies: startJolt.BodyInterface, box: Box): startJolt.Body {
  const { kind, size, place, massKg } = box;
  const turn = rotationOf(box);
  const half = new Jolt.Vec3(size.x / 2, size.y / 2, size.z / 2);
  const position = new Jolt.RVec3(place.x, place.y, place.z);
  const rotation = new Jolt.Quat(turn.x, turn.y, turn.z, turn.w);
  const [motion, layer] = kind === 'fixed' ? [Jolt.EMotionType_Static, fixed] : [Jolt.EMotionType_Dynamic, moving];
  const settings = new Jolt.BodyCreationSettings(new Jolt.BoxShape(half), position, rotation, motion, layer);
  settings.mFriction = friction;
  settings.mLinearDamping = settings.mAngularDamping = 0;
  settings.mOverrideMassProperties = Jolt.EOverrideMassProperties_CalculateInertia;
  settings.mMassPropertiesOverride.mMass = massKg;
  if (kind === 'car') {
    settings.mAllowedDOFs =
      Jolt.EAllowedDOFs_TranslationX | Jolt.EAllowedDOFs_TranslationZ | Jolt.EAllowedDOFs_RotationY;
  }
  const body = bodies.CreateBody(settings);
  bodies.AddBody(body.GetID(), kind === 'fixed' ? Jolt.EActivation_DontActivate : Jolt.EActivation_Activate);
  for (const used of [half, position, rotation, settings]) Jolt.destroy(used);
  return body;
}

export function inJolt({ boxes, steps, carSpeed }: Plan): Yard {
  const world = newWorld(boxes.length);
  const system = world.GetPhysicsSystem();
  const vector = new Jolt.Vec3(0, -gravity, 0);
  system.SetGravity(vector);
  const cars = boxes.flatMap((box) => {
    const body = add(system.GetBodyInterface(), box);
    return box.kind === 'car' ? { body, centre: box.centre } : [];
  });
  system.OptimizeBroadPhase();
  return {
    run() {
      for (let step = 0; step < steps; ++step) {
        for (const { body, centre } of cars) {
          const [at, by] = [body.GetPosition(), body.GetRotation()];
          const place = { x: at.GetX(), y: at.GetY(), z: at.GetZ() };
          const [linear, angular] = drive(place, { x: 0, y: by.GetY(), z: 0, w: by.GetW() }, centre, carSpeed);
          vector.Set(linear.x, linear.y, linear.z);
          body.SetLinearVelocity(vector);
          vector.Set(angular.x, angular.y, angular.z);
          body.SetAngularVelocity(vector);
        }
        world.Step(stepSeconds, 1);
      }
      return `${String(system.GetNumActiveBodies(Jolt.EBodyType_RigidBody))} awake at the end`;
    },
    delete() {
      Jolt.destroy(vector);
      Jolt.destroy(world);
    },
  };
}
