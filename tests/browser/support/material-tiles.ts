// A model with a square tile for each feature of glTF's materials, before a green wall. Most show a picture whose left
// and right halves differ.
import { glb, type Gltf, type ModelNode, png, type Shape } from './models.ts';

interface Tile {
  picture: Uint8Array;
  /** `index` is that of the picture's texture. */
  material(index: number): object;
  texture?(source: number): object;
  shape?: Shape;
}

export const tileSide = 0.9;
export const wall = [0, 200, 0];
export const [red, blue] = [
  [200, 40, 20],
  [20, 60, 200],
];

function square(side: number, { isMirrored = false, facesAway = false } = {}): Shape {
  const corners = [0, 1, 2, 3].map((corner) => [corner & 1, corner >> 1] as const);
  return {
    positions: corners.flatMap(([u, v]) => [(u - 0.5) * side, (0.5 - v) * side, 0]),
    normals: corners.flatMap(() => [0, 0, facesAway ? -1 : 1]),
    coordinates: corners.flatMap(([u, v]) => [isMirrored ? 1 - u : u, v]),
    indices: facesAway ? [0, 1, 3, 0, 3, 2] : [0, 3, 1, 0, 2, 3],
  };
}

const halves = (left: number[], right: number[]): Buffer => png(16, (x) => (x < 8 ? left : right));
export const redAndBlue = halves(red, blue);

const matt = (more = {}) => ({ pbrMetallicRoughness: { metallicFactor: 0, ...more } });
const grey = matt({ baseColorFactor: [0.4, 0.4, 0.4, 1] });
const unlit = (index: number, more = {}) => ({
  ...matt({ baseColorTexture: { index, ...more } }),
  extensions: { KHR_materials_unlit: {} },
});
const transformed = (transform: object) => (index: number) =>
  unlit(index, { extensions: { KHR_texture_transform: transform } });
const bumpy = (index: number) => ({ ...grey, normalTexture: { index } });
const lit = (index: number) => matt({ baseColorTexture: { index } });

const samplers = [{ wrapS: 33071 }, { wrapS: 33648 }, { magFilter: 9728 }];
const sampled = (sampler: number) => (source: number) => ({ source, sampler });
const facingAway = square(tileSide, { facesAway: true });
const rightThenLeft = halves([218, 128, 218], [38, 128, 218]);

/** The two pictures are redAndBlue in those formats. */
const tilesWith = (jpeg: Uint8Array, webp: Uint8Array) =>
  ({
    mirroredNormal: { picture: rightThenLeft, material: bumpy, shape: square(tileSide, { isMirrored: true }) },
    sidewaysNormal: { picture: rightThenLeft, material: bumpy },
    uprightNormal: { picture: halves([128, 218, 218], [128, 38, 218]), material: bumpy },
    colour: { picture: redAndBlue, material: lit },
    unlit: { picture: redAndBlue, material: unlit },
    jpeg: { picture: jpeg, material: unlit },
    webp: { picture: webp, material: unlit, texture: (source) => ({ extensions: { EXT_texture_webp: { source } } }) },
    repeated: { picture: redAndBlue, material: transformed({ offset: [0.5, 0] }) },
    clamped: { picture: redAndBlue, material: transformed({ offset: [1, 0] }), texture: sampled(0) },
    mirrored: { picture: redAndBlue, material: transformed({ offset: [1, 0] }), texture: sampled(1) },
    pixelated: {
      picture: redAndBlue,
      material: transformed({ offset: [0.49, 0], scale: [0.02, 1] }),
      texture: sampled(2),
    },
    turned: { picture: png(16, (_, y) => (y < 8 ? red : blue)), material: transformed({ rotation: Math.PI / 2 }) },
    secondCoordinates: { picture: redAndBlue, material: (index) => unlit(index, { texCoord: 1 }) },
    finish: {
      picture: halves([255, 0, 255], [255, 255, 0]),
      material: (index) => ({ pbrMetallicRoughness: { metallicRoughnessTexture: { index } } }),
    },
    occlusion: {
      picture: halves([0, 255, 255], [255, 0, 0]),
      material: (index) => ({ ...grey, occlusionTexture: { index } }),
    },
    emission: {
      picture: halves(red, [0, 0, 0]),
      material: (index) => ({
        ...matt({ baseColorFactor: [0, 0, 0, 1] }),
        emissiveTexture: { index },
        emissiveFactor: [1, 1, 1],
      }),
    },
    cutOut: {
      picture: halves([...red, 100], [...blue, 160]),
      material: (index) => ({ ...unlit(index), alphaMode: 'MASK' }),
    },
    blended: { picture: halves([...red, 128], blue), material: (index) => ({ ...unlit(index), alphaMode: 'BLEND' }) },
    doubleSided: {
      picture: redAndBlue,
      material: (index) => ({ ...lit(index), doubleSided: true }),
      shape: facingAway,
    },
    singleSided: { picture: redAndBlue, material: lit, shape: facingAway },
    glass: {
      picture: halves([255, 255, 255], [255, 0, 0]),
      material: (index) => ({
        ...matt({ baseColorTexture: { index }, roughnessFactor: 0 }),
        extensions: { KHR_materials_transmission: { transmissionFactor: 1 } },
      }),
    },
    plain: { picture: redAndBlue, material: () => ({}) },
  }) satisfies Record<string, Tile>;

export type TileName = keyof ReturnType<typeof tilesWith>;

type Meshes = { primitives: { attributes: Record<string, unknown> }[] }[];

function addMaterials(json: Gltf, tiles: Tile[]): void {
  const pictures = [...new Set(tiles.map((tile) => tile.picture))];
  json.textures = tiles.map(({ picture, texture }) =>
    (texture ?? ((source) => ({ source })))(pictures.indexOf(picture)),
  );
  json.materials = [
    ...tiles.map((tile, index) => tile.material(index)),
    { ...matt({ baseColorFactor: [0, 0.578, 0, 1] }), extensions: { KHR_materials_unlit: {} } },
  ];
  json.samplers = samplers;
  json.extensionsUsed = [
    'EXT_texture_webp',
    'KHR_materials_transmission',
    'KHR_materials_unlit',
    'KHR_texture_transform',
  ];
  // The first tile's coordinates are mirrored.
  const attributes = (json.meshes as Meshes).flatMap(({ primitives }) => primitives.map((each) => each.attributes));
  for (const each of attributes.slice(0, -1)) each.TEXCOORD_1 = attributes[0]?.TEXCOORD_0;
}

/** The tiles stand five to a row and a unit apart, facing +Z. Each has a node of its name, as has the `wall`. */
export function materialTiles(jpeg: Uint8Array, webp: Uint8Array): { names: TileName[]; model: Buffer } {
  const tiles: Record<TileName, Tile> = tilesWith(jpeg, webp);
  const nodes = Object.entries(tiles).map(([name, { picture, shape = square(tileSide) }], index): ModelNode => ({
    name,
    at: [(index % 5) - 2, 2 - Math.floor(index / 5), 0],
    shape,
    picture,
  }));
  const model = glb([...nodes, { name: 'wall', at: [0, 0, -0.05], shape: square(5.2) }], (json) => {
    addMaterials(json, Object.values(tiles));
    for (const [format, bytes] of Object.entries({ jpeg, webp })) {
      const index = [...new Set(nodes.map((node) => node.picture))].indexOf(bytes);
      json.images[index] = { ...json.images[index], mimeType: `image/${format}` };
    }
  });
  return { names: Object.keys(tiles) as TileName[], model };
}
