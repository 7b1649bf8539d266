// A model with every kind of material that an export must keep.
import { ball, box, glb, type Gltf, type ModelNode, png } from './models.ts';

/** One texel, without loss. */
export function webp([red, green, blue, alpha]: [number, number, number, number]): Buffer {
  // Each channel has a prefix code of one symbol, so the texel itself takes no bits.
  const code = (symbol: number): [number, number] => [0b101 | (symbol << 3), 11];
  const fields: [number, number][] = [[0x2f, 8], [0, 28], [1, 4], [0, 3], ...[green, red, blue, alpha, 0].map(code)];
  const bits = fields.reduceRight((later, [value, width]) => (later << BigInt(width)) | BigInt(value), 0n);
  const data = Buffer.from(bits.toString(16).padStart(32, '0'), 'hex').reverse();
  return Buffer.concat([Buffer.from('RIFF\x1c\0\0\0WEBPVP8L\x10\0\0\0', 'latin1'), data]);
}

/** Makes the texture of that index, and its picture, a WebP called “label”. */
export function declareWebp(json: Gltf, index: number): void {
  json.extensionsUsed = [...new Set([json.extensionsUsed ?? [], 'EXT_texture_webp'].flat())];
  json.extensionsRequired = ['EXT_texture_webp'];
  json.textures[index] = { extensions: { EXT_texture_webp: { source: index } } };
  json.images[index] = { ...json.images[index], name: 'label', mimeType: 'image/webp' };
}

/** It has no symmetry, so a flip or a turn shows. */
export const corners = png(32, (x, y) => [x < 12 ? 230 : 40, y < 20 ? 200 : 40, x < 4 ? 255 : 60, x > 24 ? 0 : 255]);
export const bumps = png(32, (x, y) => [128 + 90 * Math.sin(x * 0.39), 128 + 90 * Math.sin(y * 0.39), 230]);

const cornersMap = { index: 0 };
const bumpsMap = { index: 1 };
const withTransform = (map: object, transform: object) => ({
  ...map,
  extensions: { KHR_texture_transform: transform },
});
const plastic = { baseColorTexture: cornersMap, metallicFactor: 0, roughnessFactor: 0.4 };

/** By the name of the part that has it. */
const materials = {
  'Bumpy shell': {
    pbrMetallicRoughness: { ...plastic, baseColorFactor: [1, 0.5, 1, 1] },
    normalTexture: { ...withTransform(bumpsMap, { scale: [6, 3] }), scale: 0.5 },
    extensions: { KHR_materials_clearcoat: { clearcoatFactor: 1 } },
  },
  'Worn plate': {
    pbrMetallicRoughness: { metallicRoughnessTexture: bumpsMap, metallicFactor: 0.6, roughnessFactor: 0.8 },
    occlusionTexture: { ...cornersMap, texCoord: 1, strength: 0.75 },
  },
  Решётка: { pbrMetallicRoughness: plastic, alphaMode: 'MASK', alphaCutoff: 0.25, doubleSided: true },
  Lamp: {
    pbrMetallicRoughness: { baseColorFactor: [0, 0, 0, 1] },
    emissiveTexture: cornersMap,
    emissiveFactor: [1, 0.5, 0],
    extensions: { KHR_materials_emissive_strength: { emissiveStrength: 2 } },
  },
  Sign: {
    pbrMetallicRoughness: {
      baseColorTexture: withTransform(cornersMap, { offset: [0.25, 0.5], rotation: 0.5, scale: [2, 2] }),
    },
    extensions: { KHR_materials_unlit: {} },
  },
  Glass: { pbrMetallicRoughness: plastic, extensions: { KHR_materials_transmission: { transmissionFactor: 1 } } },
  Veil: { pbrMetallicRoughness: { ...plastic, baseColorFactor: [1, 1, 1, 0.6] }, alphaMode: 'BLEND' },
  Label: { pbrMetallicRoughness: { ...plastic, baseColorTexture: { index: 2 } } },
};

export const dressedParts = Object.keys(materials);

/** `label` is the last part's picture: a PNG or a WebP. */
export function dressedModel(label: Buffer = png(1, () => [0, 90, 255])): Buffer {
  const parts = dressedParts.map((name, index): ModelNode => ({
    name,
    at: [(index % 4) * 1.4, 1.4 * Math.floor(index / 4), 0],
    shape: index === 0 ? ball(0.6, 900) : box(),
    picture: name === 'Label' ? label : [corners, bumps][index % 2],
  }));
  return glb(parts, (json: Gltf) => {
    json.materials = Object.values(materials);
    for (const mesh of json.meshes as { primitives: { attributes: Record<string, number> }[] }[]) {
      for (const { attributes } of mesh.primitives) attributes.TEXCOORD_1 = attributes.TEXCOORD_0;
    }
    json.extensionsUsed = [...new Set(JSON.stringify(materials).match(/KHR_\w+/g))];
    if (label.includes('WEBP')) declareWebp(json, 2);
  });
}
