// The town in three.js: one instanced mesh for each model, nothing updated that has not moved, and one shadow pass
// however many views there are.
import * as THREE from 'three';

import type { Camera, MeshCopies } from '#wasm/workloads.js';

/** Of `Vertex`, in geometry/mesh.h. */
const vertexBytes = 32;
const material = new THREE.MeshStandardMaterial({ vertexColors: true, roughness: 0.7 });

function geometryOf({ vertices, indices }: MeshCopies): THREE.BufferGeometry {
  const attribute = (array: THREE.TypedArray, atByte: number): THREE.InterleavedBufferAttribute => {
    const buffer = new THREE.InterleavedBuffer(array, vertexBytes / array.BYTES_PER_ELEMENT);
    const isFraction = !(array instanceof Float32Array);
    return new THREE.InterleavedBufferAttribute(buffer, 3, atByte / array.BYTES_PER_ELEMENT, isFraction);
  };
  return new THREE.BufferGeometry()
    .setAttribute('position', attribute(new Float32Array(vertices.buffer), 0))
    .setAttribute('normal', attribute(new Int16Array(vertices.buffer), 12))
    .setAttribute('color', attribute(vertices, 20))
    .setIndex(new THREE.BufferAttribute(new Uint32Array(indices.buffer), 1));
}

function meshOf(kind: MeshCopies): THREE.InstancedMesh {
  const mesh = new THREE.InstancedMesh(geometryOf(kind), material, kind.copies.length);
  const placed = new THREE.Object3D();
  kind.copies.forEach(({ position, rotation, scale, tint }, index) => {
    placed.position.copy(position);
    placed.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    placed.scale.copy(scale);
    placed.updateMatrix();
    mesh.setMatrixAt(index, placed.matrix);
    mesh.setColorAt(index, new THREE.Color(tint));
  });
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function sunOver(reach: number): THREE.DirectionalLight {
  const sun = new THREE.DirectionalLight(0xffeccd, 2);
  sun.position.set(-0.42, 0.76, 0.5).multiplyScalar(2 * reach);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
  return sun;
}

function cameraOf({ target, offset, halfHeightM, aspect }: Camera): THREE.PerspectiveCamera {
  const distance = new THREE.Vector3().copy(offset).length();
  const degrees = THREE.MathUtils.radToDeg(2 * Math.atan2(halfHeightM, distance));
  const camera = new THREE.PerspectiveCamera(degrees, aspect, distance / 10, distance * 10);
  camera.position.copy(target).add(offset);
  camera.lookAt(target.x, target.y, target.z);
  return camera;
}

export class ThreeRenderer {
  readonly #renderer: THREE.WebGLRenderer;

  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.shadowMap.autoUpdate = false;
    this.#renderer.info.autoReset = false;
  }

  /** What it returns draws a frame, and gives the count of draw calls. */
  prepare(kinds: MeshCopies[], views: Camera[]): () => number {
    const scene = new THREE.Scene().add(...kinds.map(meshOf), new THREE.HemisphereLight(0xb9d2ff, 0xc4bfae, 1));
    scene.add(sunOver(new THREE.Box3().setFromObject(scene).getBoundingSphere(new THREE.Sphere()).radius));
    scene.updateMatrixWorld();
    scene.matrixWorldAutoUpdate = false;

    const renderer = this.#renderer;
    const across = Math.sqrt(views.length);
    const [width, height] = [renderer.domElement.width / across, renderer.domElement.height / across];
    const cameras = views.map(cameraOf);
    return () => {
      renderer.info.reset();
      renderer.shadowMap.needsUpdate = true;
      renderer.autoClear = true;
      cameras.forEach((camera, index) => {
        renderer.setViewport((index % across) * width, Math.floor(index / across) * height, width, height);
        renderer.render(scene, camera);
        renderer.autoClear = false;
      });
      return renderer.info.render.calls;
    };
  }
}
