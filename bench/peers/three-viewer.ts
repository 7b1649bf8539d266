// The least that a model's viewer on three.js could be: its two loaders, two lights, and a camera that can be turned.
import { Box3, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, Sphere, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

// It is the smaller of the two decoders, and is fetched only for a model that needs it.
const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG);
const loading = new GLTFLoader().setDRACOLoader(draco).loadAsync('models/model.glb');

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const { scene: model } = await loading;
const { center, radius } = new Box3().setFromObject(model).getBoundingSphere(new Sphere());
const sun = new DirectionalLight(0xffffff, 2);
sun.position.set(1, 2, 3);
const scene = new Scene().add(model, sun, new HemisphereLight());
const camera = new PerspectiveCamera(35, innerWidth / innerHeight, radius / 10, radius * 10);
camera.position
  .set(0.5, 0.45, 0.74)
  .multiplyScalar(radius * 3.3)
  .add(center);
const controls = new OrbitControls(camera, renderer.domElement);
controls.target.copy(center);
controls.update();
const draw = (): void => {
  renderer.render(scene, camera);
};
controls.addEventListener('change', draw);
requestAnimationFrame(draw);
