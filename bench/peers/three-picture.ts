// For `./yard model-sheet`: a page that draws one model file with three.js, in its neutral room and with the exhibits' tone map.
import { Color, NeutralToneMapping, PerspectiveCamera, PMREMGenerator, Scene, WebGLRenderer } from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';

// The peers are a package of their own, in which the project's import map does not apply.
import type { Probe } from '../../build/wasm/bin/model_viewer.js';

declare global {
  interface Window {
    drawWithThree: (address: string, camera: Probe) => Promise<void>;
  }
}

/** As in Environment::orbit_settings. */
const tanHalfFov = 0.3;

window.drawWithThree = async (address, { target, azimuth, polar, distance }) => {
  const renderer = new WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  const { scene: model } = await new GLTFLoader()
    .setDRACOLoader(new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG))
    .setKTX2Loader(new KTX2Loader().detectSupport(renderer))
    .setMeshoptDecoder(MeshoptDecoder)
    .loadAsync(address);

  const scene = new Scene().add(model);
  scene.background = new Color(0xdddde3);
  scene.environment = new PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture;
  const degrees = (Math.atan(tanHalfFov) * 360) / Math.PI;
  const camera = new PerspectiveCamera(degrees, innerWidth / innerHeight, distance / 50, distance * 100);
  camera.position.setFromSphericalCoords(distance, polar, azimuth).add(target);
  camera.lookAt(target.x, target.y, target.z);
  renderer.render(scene, camera);
};
