// Makes glTF files for tests and benchmarks: trees of boxes and balls, plain or with pictures.
import { crc32, deflateSync } from 'node:zlib';

export type Triple = [number, number, number];

export interface Shape {
  positions: number[];
  normals: number[];
  coordinates: number[];
  indices: number[];
}

export interface ModelNode {
  name?: string;
  at?: Triple;
  /** Without one it only holds its children. */
  shape?: Shape;
  /** Linear, from 0 to 1. */
  colour?: Triple;
  /** Of its base colour: a file's bytes, or the address of a side file. */
  picture?: Uint8Array | string;
  children?: ModelNode[];
}

/** A file's JSON. */
export type Gltf = Record<string, unknown> &
  Record<'nodes' | 'meshes' | 'materials' | 'textures' | 'images' | 'accessors' | 'bufferViews', object[]>;

const emptyShape = (): Shape => ({ positions: [], normals: [], coordinates: [], indices: [] });

export function box(size: Triple = [1, 1, 1], centre: Triple = [0, 0, 0]): Shape {
  const shape = emptyShape();
  for (let face = 0; face < 6; ++face) {
    const [axis, side] = [face >> 1, face % 2 === 0 ? 1 : -1];
    const turned = (values: Triple): number[] => values.map((_, to) => values[(to + 3 - axis) % 3] ?? 0);
    for (let corner = 0; corner < 4; ++corner) {
      const [u, v] = [corner & 1, corner >> 1];
      const unit = turned([side / 2, (u - 0.5) * side, v - 0.5]);
      shape.positions.push(...unit.map((value, to) => value * (size[to] ?? 0) + (centre[to] ?? 0)));
      shape.normals.push(...turned([side, 0, 0]));
      shape.coordinates.push(u, v);
    }
    shape.indices.push(...[0, 1, 3, 0, 3, 2].map((corner) => face * 4 + corner));
  }
  return shape;
}

/** With at most that many triangles, and nearly. */
export function ball(radius: number, triangles: number): Shape {
  const rows = Math.floor(Math.sqrt(triangles / 4));
  const columns = Math.floor(triangles / 2 / rows);
  const shape = emptyShape();
  for (let row = 0; row <= rows; ++row) {
    for (let column = 0; column <= columns; ++column) {
      const [polar, azimuth] = [(Math.PI * row) / rows, (2 * Math.PI * column) / columns];
      const normal = [Math.sin(polar) * Math.cos(azimuth), Math.cos(polar), Math.sin(polar) * Math.sin(azimuth)];
      shape.positions.push(...normal.map((value) => value * radius));
      shape.normals.push(...normal);
      shape.coordinates.push(column / columns, row / rows);
      const [here, below] = [row * (columns + 1) + column, (row + 1) * (columns + 1) + column];
      if (row < rows && column < columns) shape.indices.push(here, here + 1, below, here + 1, below + 1, below);
    }
  }
  return shape;
}

/** One mesh, of separate pieces. */
export const merged = (...shapes: Shape[]): Shape =>
  shapes.reduce((all, next) => ({
    positions: [...all.positions, ...next.positions],
    normals: [...all.normals, ...next.normals],
    coordinates: [...all.coordinates, ...next.coordinates],
    indices: [...all.indices, ...next.indices.map((index) => index + all.positions.length / 3)],
  }));

/** Parts of many colours, stacked in a cube, a unit apart. */
export function stack(count: number, part: (index: number) => ModelNode = () => ({})): ModelNode[] {
  const side = Math.ceil(Math.cbrt(count));
  const wave = (angle: number): number => 0.45 + 0.4 * Math.sin(angle);
  return Array.from({ length: count }, (_, index) => ({
    name: `Part ${String(index + 1)}`,
    at: [index % side, Math.floor(index / side ** 2), Math.floor(index / side) % side],
    shape: box([0.9, 0.9, 0.9]),
    colour: [wave(index), wave(index + 2), wave(index + 4)],
    ...part(index),
  }));
}

/** A square picture. `pixel` gives red, green, blue and perhaps alpha, from 0 to 255. */
export function png(side: number, pixel: (x: number, y: number) => number[]): Buffer {
  const stride = 1 + side * 4;
  const rows = Buffer.alloc(side * stride);
  for (let y = 0; y < side; ++y) {
    for (let x = 0; x < side; ++x) rows.set([...pixel(x, y), 255].slice(0, 4), y * stride + 1 + x * 4);
  }
  const word = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type: string, ...data: Buffer[]): Buffer => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(side), word(side), Buffer.of(8, 6, 0, 0, 0)),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ]);
}

const padded = (bytes: Uint8Array, filler: number): Buffer =>
  Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);

class Writer {
  readonly json: Gltf = {
    asset: { version: '2.0' },
    nodes: [],
    meshes: [],
    materials: [],
    textures: [],
    images: [],
    accessors: [],
    bufferViews: [],
  };
  readonly chunks: Buffer[] = [];
  readonly #textures = new Map<Uint8Array | string, number>();
  #size = 0;

  node({ name, at, shape, colour = [1, 1, 1], picture, children }: ModelNode): number {
    const mesh = shape && this.#mesh(shape, colour, picture);
    const indices = children?.map((child) => this.node(child));
    return this.json.nodes.push({ name, translation: at, mesh, children: indices }) - 1;
  }

  #mesh(shape: Shape, colour: Triple, picture: ModelNode['picture']): number {
    const positions = Float32Array.from(shape.positions);
    const extreme = (pick: (a: number, b: number) => number): number[] =>
      [0, 1, 2].map((axis) => positions.filter((_, index) => index % 3 === axis).reduce((a, b) => pick(a, b)));
    const attributes = {
      POSITION: this.#accessor(positions, 3, { min: extreme(Math.min), max: extreme(Math.max) }),
      NORMAL: this.#accessor(Float32Array.from(shape.normals), 3),
      TEXCOORD_0: picture && this.#accessor(Float32Array.from(shape.coordinates), 2),
    };
    const pbrMetallicRoughness = {
      baseColorFactor: [...colour, 1],
      baseColorTexture: picture && { index: this.#texture(picture) },
      metallicFactor: 0,
      roughnessFactor: 0.5,
    };
    const material = this.json.materials.push({ pbrMetallicRoughness }) - 1;
    const indices = this.#accessor(Uint32Array.from(shape.indices), 1);
    return this.json.meshes.push({ primitives: [{ attributes, indices, material }] }) - 1;
  }

  #texture(picture: Uint8Array | string): number {
    const known = this.#textures.get(picture);
    if (known !== undefined) return known;
    const image =
      typeof picture === 'string' ? { uri: picture } : { bufferView: this.#view(picture), mimeType: 'image/png' };
    const index = this.json.textures.push({ source: this.json.images.push(image) - 1 }) - 1;
    this.#textures.set(picture, index);
    return index;
  }

  #accessor(values: Float32Array | Uint32Array, width: number, more = {}): number {
    const accessor = {
      bufferView: this.#view(new Uint8Array(values.buffer)),
      componentType: values instanceof Float32Array ? 5126 : 5125,
      count: values.length / width,
      type: width === 1 ? 'SCALAR' : `VEC${String(width)}`,
    };
    return this.json.accessors.push({ ...accessor, ...more }) - 1;
  }

  #view(bytes: Uint8Array): number {
    const view = { buffer: 0, byteOffset: this.#size, byteLength: bytes.length };
    const chunk = padded(bytes, 0);
    this.chunks.push(chunk);
    this.#size += chunk.length;
    return this.json.bufferViews.push(view) - 1;
  }
}

/** The text of a .gltf, and its one buffer, which is at `uri`. `change` may edit the JSON first. */
export function gltf(roots: ModelNode[], uri?: string, change?: (json: Gltf) => void): { text: string; bin: Buffer } {
  const writer = new Writer();
  const nodes = roots.map((root) => writer.node(root));
  const bin = Buffer.concat(writer.chunks);
  const json = { ...writer.json, scene: 0, scenes: [{ nodes }], buffers: [{ uri, byteLength: bin.length }] };
  change?.(json);
  const withoutEmptyLists = (_: string, value: unknown): unknown =>
    Array.isArray(value) && value.length === 0 ? undefined : value;
  return { text: JSON.stringify(json, withoutEmptyLists), bin };
}

export function glb(roots: ModelNode[], change?: (json: Gltf) => void): Buffer {
  const { text, bin } = gltf(roots, undefined, change);
  const json = padded(Buffer.from(text), 0x20);
  const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
  return Buffer.concat([
    Buffer.from('glTF'),
    words(2, 28 + json.length + bin.length, json.length),
    Buffer.from('JSON'),
    json,
    words(bin.length),
    Buffer.from('BIN\0'),
    bin,
  ]);
}
