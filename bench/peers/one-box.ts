// The least that a game on three.js and Rapier could be: a box that falls.
import { ColliderDesc, RigidBodyDesc, World } from '@dimforge/rapier3d';
import {
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';

const world = new World({ x: 0, y: -9.81, z: 0 });
world.createCollider(ColliderDesc.cuboid(10, 0.1, 10));
const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 2, 0));
world.createCollider(ColliderDesc.cuboid(0.5, 0.5, 0.5), body);

const box = new Mesh(new BoxGeometry(), new MeshStandardMaterial({ color: 'tomato' }));
const sun = new DirectionalLight();
sun.position.set(1, 2, 3);
const scene = new Scene().add(box, sun);
const camera = new PerspectiveCamera(50, innerWidth / innerHeight);
camera.position.set(0, 1, 6);

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
renderer.setAnimationLoop(() => {
  world.step();
  box.position.copy(body.translation());
  renderer.render(scene, camera);
});
