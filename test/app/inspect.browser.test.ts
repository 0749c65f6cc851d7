import {
  Bone,
  DataTexture,
  Float32BufferAttribute,
  InstancedMesh,
  LinearFilter,
  LinearMipmapLinearFilter,
  Matrix4,
  Mesh,
  PerspectiveCamera,
  PlaneGeometry,
  RepeatWrapping,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  TorusKnotGeometry,
  Uint16BufferAttribute,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { readProbe } from '../../src/app/inspect/read-probe';
import { frameAt } from '../../src/app/inspect/vertex-frames';
import type { Fault, Output } from '../../src/render/inspect';
import { NormalMappingMaterial, type NormalMappingOptions } from '../../src/render/material';
import { cameraFrom, draw, largestDifference, litScene, renderer, texelTexture } from '../support/render';

const FLAT = [128, 128, 255, 255];
const CENTRE = { x: 2, y: 2, width: 5, height: 5 };

/** A square facing +Z, with T along +X and tangent.w as given. */
function square(options: NormalMappingOptions, w = 1) {
  const geometry = new PlaneGeometry(4, 4);
  geometry.setAttribute(
    'tangent',
    new Float32BufferAttribute(
      [0, 1, 2, 3].flatMap(() => [w, 0, 0, w]),
      4,
    ),
  );
  return new Mesh(geometry, new NormalMappingMaterial(options));
}

const CLOSE = 2e-3;

function noise(side: number) {
  const data = Uint8Array.from({ length: side * side * 4 }, (_, i) =>
    i % 4 > 1 ? 230 : 64 + (Math.imul(i * i + 7, 2654435761) >>> 25),
  );
  const filtered = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true };
  return Object.assign(new DataTexture(data, side, side), filtered, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
}

describe('the probe', () => {
  it('reads the terms that can be worked out by hand', () => {
    // Turned 90° about Y, the square faces +X, with T along -Z and B along +Y. The viewer is straight in front.
    const mesh = square({ normalMap: texelTexture([204, 51, 255, 255]), shininess: 1 / 32, ambient: 0.1 });
    mesh.material.color.setRGB(0.5, 0.25, 1);
    mesh.rotation.y = Math.PI / 2;
    const { scene, light } = litScene([0.8, 0, -0.6], mesh);
    light.intensity = 2;
    const reading = readProbe(renderer, scene, cameraFrom([1, 0, 0]), CENTRE)!;

    // m = (0.6, -0.6, 1), of length √1.72 = 1.31149. l + v = (0.6, 0, 1.8), of length √3.6 = 1.89737.
    // n·l = 1.16 / 1.31149 and n·h = 2.16 / (1.31149 × 1.89737). The exponent is 4.
    const byHand = {
      uv: [0.5, 0.5],
      texel: [0.8, 0.2, 1, 1],
      unpacked: [0.6, -0.6, 1],
      normalTS: [0.4575, -0.4575, 0.76249],
      tangent: [0, 0, -1],
      bitangent: [0, 1, 0],
      vertexNormal: [1, 0, 0],
      lightTS: [0.6, 0, 0.8],
      viewTS: [0, 0, 1],
      halfTS: [0.31623, 0, 0.94868],
      nDotL: [0.88449],
      nDotH: [0.86804],
      light: [2, 2, 2],
      constants: [4, 1, 0.1],
      diffuse: [1.76898],
      specular: [1.13548],
      colour: [2.06997, 1.60273, 3.00446],
    };
    for (const [term, values] of Object.entries(byHand))
      expect(largestDifference(values, reading[term]), term).toBeLessThan(CLOSE);
  });

  it.each([
    ['normal mapping', {}],
    ['parallax occlusion with Toksvig', { technique: 'pom', heightMap: noise(16), selfShadow: true, toksvig: true }],
  ] as const)('reads the colour that %s draws, at every kind of pixel', (_, options) => {
    const material = new NormalMappingMaterial({
      normalMap: noise(256),
      map: noise(64),
      tiling: [3, 1],
      shininess: 0.2,
      ...options,
    });
    const knot = new Mesh(new TorusKnotGeometry(1, 0.45, 200, 32), material);
    const twin = knot.clone().translateX(0.7).translateZ(-1);
    const { scene } = litScene([1, 2, 3], knot, twin);
    const camera = new PerspectiveCamera(50, 1, 0.1, 20).translateZ(4.5);
    const side = 64;
    const picture = draw(scene, camera, side);
    let hits = 0;
    for (let at = 5; at < side * side; at += 37) {
      const reading = readProbe(renderer, scene, camera, {
        x: at % side,
        y: Math.floor(at / side),
        width: side,
        height: side,
      });
      if (reading) hits++;
      expect(largestDifference([...picture.subarray(4 * at, 4 * at + 3)], reading?.colour ?? [0, 0, 0])).toBeLessThan(
        CLOSE,
      );
    }
    expect(hits).toBeGreaterThan(40);
    expect(draw(scene, camera, side)).toEqual(picture);
  });

  it('reads a see-through surface unblended', () => {
    const mesh = square({ normalMap: texelTexture([204, 51, 255, 102]), alphaMode: 'blend', opacity: 0.25 });
    expect(
      largestDifference(
        [0.8, 0.2, 1, 0.4],
        readProbe(renderer, litScene([0, 0, 1], mesh).scene, cameraFrom([0, 0, 1]), CENTRE)!.texel,
      ),
    ).toBeLessThan(CLOSE);
  });
});

describe('TBN arrows', () => {
  const instanced = () => {
    const { geometry, material } = square({}, -1);
    const mesh = new InstancedMesh(geometry, material, 1);
    mesh.setMatrixAt(0, new Matrix4().makeRotationZ(0.5).scale(new Vector3(2, 1, 1)));
    return mesh;
  };
  const skinned = () => {
    const { geometry, material } = square({});
    geometry.setAttribute('skinIndex', new Uint16BufferAttribute(new Uint16Array(16), 4));
    geometry.setAttribute(
      'skinWeight',
      new Float32BufferAttribute(
        [0, 1, 2, 3].flatMap(() => [1, 0, 0, 0]),
        4,
      ),
    );
    const bone = new Bone();
    const mesh = new SkinnedMesh(geometry, material).add(bone);
    mesh.bind(new Skeleton([bone]));
    bone.rotation.set(0.3, 0.4, 0.5);
    return mesh;
  };
  const mirrored = () => {
    const mesh = square({}).rotateY(0.4);
    mesh.scale.x = -1;
    return mesh;
  };

  it.each(Object.entries({ instanced, skinned, mirrored }))('agree with the shader on a mesh that is %s', (_, make) => {
    const mesh = make();
    const reading = readProbe(renderer, litScene([0, 0, 1], mesh).scene, cameraFrom([0, 0, 1]), CENTRE)!;
    const frame = frameAt({ mesh, vertex: 0, instance: 0 }, false);
    for (const axis of ['tangent', 'bitangent', 'vertexNormal'] as const)
      expect(largestDifference(frame[axis].toArray(), reading[axis])).toBeLessThan(CLOSE);
  });
});

describe('each switch does what its line says', () => {
  function shade(
    texel: number[],
    toLight: number[],
    faults: Fault[],
    { w = 1, output = 'diffuse' as Output, ...options } = {},
  ) {
    const mesh = square({ normalMap: texelTexture(texel), inspect: { output, faults, raw: true }, ...options }, w);
    return draw(litScene(toLight, mesh).scene, cameraFrom([0, 0, 1]))[0];
  }
  const [UPPER_EDGE, LOWER_EDGE, RIGHT_EDGE] = [
    [128, 204, 230, 255],
    [128, 51, 230, 255],
    [204, 128, 230, 255],
  ];
  const [ABOVE, BELOW, RIGHT, LEFT] = [
    [0, 1, 1],
    [0, -1, 1],
    [1, 0, 1],
    [-1, 0, 1],
  ];

  it('skipping the normalise fades a short normal’s highlight, and burns out a scaled one’s', () => {
    const highlight = { output: 'specular', shininess: 0.25 } as const;
    const short = [128, 128, 230, 255];
    expect(shade(short, [0, 0, 1], [], highlight)).toBeCloseTo(1, 2);
    expect(shade(short, [0, 0, 1], ['skipNormalise'], highlight)).toBeCloseTo((205 / 255) ** 32, 4);
    const scaled = { ...highlight, normalScale: 2 };
    expect(shade(RIGHT_EDGE, [1, 0, 0.3], [], scaled)).toBeLessThan(1);
    expect(shade(RIGHT_EDGE, [1, 0, 0.3], ['skipNormalise'], scaled)).toBeGreaterThan(100);
  });

  it('ignoring w lights mirrored UVs from below, and changes nothing elsewhere', () => {
    expect(shade(UPPER_EDGE, ABOVE, [], { w: -1 })).toBeCloseTo(0.99, 2);
    expect(shade(UPPER_EDGE, ABOVE, ['ignoreHandedness'], { w: -1 })).toBeCloseTo(
      shade(UPPER_EDGE, BELOW, [], { w: -1 }),
      4,
    );
    expect(shade(UPPER_EDGE, ABOVE, ['ignoreHandedness'])).toBe(shade(UPPER_EDGE, ABOVE, []));
  });

  it('flipping green trades top and bottom edges, and leaves the sides', () => {
    expect(shade(UPPER_EDGE, ABOVE, ['flipGreen'])).toBeCloseTo(shade(LOWER_EDGE, ABOVE, []), 4);
    expect(shade(LOWER_EDGE, ABOVE, ['flipGreen'])).toBeCloseTo(0.99, 2);
    expect(shade(RIGHT_EDGE, RIGHT, ['flipGreen'])).toBeCloseTo(shade(RIGHT_EDGE, RIGHT, []), 4);
  });

  it('reading as sRGB leans a flat normal to the bottom left', () => {
    // 128 becomes 0.2159, so X and Y are -0.5683.
    expect(shade(FLAT, [-0.5683, -0.5683, 1], ['readAsSrgb'])).toBeCloseTo(1, 3);
    expect(shade(FLAT, [1, 1, 1], ['readAsSrgb'])).toBe(0);
  });

  it.each([
    ['rgb', FLAT],
    ['ag', [255, 128, 128, 128]],
    ['rg', [128, 128, 0, 255]],
    ['rgOrAg', FLAT],
    ['rgOrAg', [255, 128, 128, 128]],
  ] as const)('the wrong decoder for %s %j is lit from the right and dark from the left', (normalFormat, texel) => {
    expect(shade([...texel], LEFT, [], { normalFormat })).toBeCloseTo(Math.SQRT1_2, 1);
    expect(shade([...texel], LEFT, ['wrongDecoder'], { normalFormat })).toBe(0);
    expect(shade([...texel], RIGHT, ['wrongDecoder'], { normalFormat })).toBeCloseTo(Math.SQRT1_2, 1);
  });

  it('the wrong decoder swaps X and Y of an RRRG map', () => {
    const rightEdge = [204, 204, 204, 128];
    const rrrg = { normalFormat: 'rrrg' } as const;
    expect(shade(rightEdge, ABOVE, ['wrongDecoder'], rrrg)).toBeCloseTo(shade(rightEdge, RIGHT, [], rrrg), 4);
  });

  it('a world-space light leaves a ball no dark side', () => {
    const row = (faults: Fault[]) => {
      const ball = new Mesh(
        new SphereGeometry(1.5),
        new NormalMappingMaterial({ inspect: { output: 'diffuse', faults } }),
      );
      const picture = draw(litScene([-0.96, 0, 0.28], ball).scene, cameraFrom([0, 0, 1]), 3);
      return [3, 4, 5].map((pixel) => picture[4 * pixel]);
    };
    expect(row([])[2]).toBe(0);
    expect(largestDifference([0.28, 0.28, 0.28], row(['worldSpaceLight']))).toBeLessThan(CLOSE);
  });

  it('a view vector per pixel keeps the highlight under a near camera', () => {
    const highlight = (perPixelView: boolean) => {
      const mesh = square({ perPixelView, shininess: 1, inspect: { output: 'specular' } });
      const camera = new PerspectiveCamera().translateX(1).translateY(-1).translateZ(0.8);
      return draw(litScene([0, 0, 1], mesh).scene, camera, 33)[4 * (16 * 33 + 16)];
    };
    expect(highlight(true)).toBeCloseTo(1, 3);
    expect(highlight(false)).toBeLessThan(0.5);
  });
});
