// A stand-in for three-gltf-viewer, which no registry holds. It does only what that viewer does before its first
// picture (GLTFLoader, the room environment, two lights, antialiasing), with none of its panels or its validator.
import {
  AmbientLight,
  Box3,
  DirectionalLight,
  LinearToneMapping,
  PerspectiveCamera,
  PMREMGenerator,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
renderer.toneMapping = LinearToneMapping;
document.body.append(renderer.domElement);
const scene = new Scene();
scene.environment = new PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture;

const { scene: model } = await new GLTFLoader().loadAsync('model.glb');
const box = new Box3().setFromObject(model);
const size = box.getSize(new Vector3()).length();
model.position.sub(box.getCenter(new Vector3()));
const camera = new PerspectiveCamera(60, innerWidth / innerHeight, size / 100, size * 100);
camera.position.set(size / 2, size / 5, size / 2);
camera.lookAt(0, 0, 0);
renderer.render(scene.add(model, new AmbientLight(), new DirectionalLight()), camera);
