/** A yard's ground and walls, in two draw calls: their tops, and their sides. */
import {
  BufferGeometry,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  ShaderMaterial,
  type Color,
  type Scene,
  type Vector4,
} from 'three';
import { BALL_RADIUS, type Spot } from '../../../../../game/roll-a-ball/world.js';
import {
  CORNERS,
  isGround,
  SIDES,
  TILE,
  tileAt,
  topOf,
  type Block,
} from '../../../../../game/roll-a-ball/yards/tiles.js';
import type { Yard } from '../../../../../game/roll-a-ball/yards/yard.js';
import { Brush } from '../../../../render/brush.js';
import { SEAT_COLORS } from '../../seats.js';
import { paintYard } from '../../yards/paintYard.js';
import type { SceneResources } from '../resources.js';

const UNIT_PIXELS = 36;
/** Sides fade into the background on their way down to here. */
const BOTTOM = -2.2;
/** Two triangles from four corners in reading order. */
const QUAD = [0, 2, 1, 1, 2, 3];

const VERTEX_SHADER = `
  varying vec3 place;
  void main() {
    place = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

/** Each ball's glow and shadow fall straight down on whatever is below it, slopes and edges too. */
const FRAGMENT_SHADER = `
  uniform sampler2D map;
  uniform vec2 size;
  uniform vec4 balls[${SEAT_COLORS.length}];
  uniform vec3 glows[${SEAT_COLORS.length}];
  varying vec3 place;
  void main() {
    vec3 color = texture2D(map, 0.5 + vec2(place.x, -place.z) / size).rgb;
    for (int seat = 0; seat < ${SEAT_COLORS.length}; seat++) {
      float strength = balls[seat].w * step(place.y, balls[seat].y);
      float away = distance(place.xz, balls[seat].xz) / ${BALL_RADIUS};
      color = mix(color, glows[seat], 0.22 * strength * (1.0 - smoothstep(0.8, 2.2, away)));
      color *= 1.0 - 0.9 * strength * (1.0 - smoothstep(0.75, 1.15, away));
    }
    gl_FragColor = vec4(color, 1.0);
    #include <colorspace_fragment>
  }`;

const cornerOf = (block: Block, way: Spot): Spot => ({
  x: block.x + way.x * block.halfX,
  z: block.z + way.z * block.halfZ,
});

function topsOf(blocks: readonly Block[]): BufferGeometry {
  const positions = blocks.flatMap((block) =>
    QUAD.flatMap((index) => {
      const corner = cornerOf(block, CORNERS[index] as Spot);
      return [corner.x, topOf(block, corner), corner.z];
    }),
  );
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
}

/** Those that can be seen: not the far ones, nor any against ground that is as high. */
function sidesOf(
  yard: Yard,
  blocks: readonly Block[],
  lit: Color,
  background: Color,
): BufferGeometry {
  const [positions, colors]: [number[], number[]] = [[], []];
  for (const block of blocks) {
    for (const way of SIDES.filter(({ z }) => z >= 0)) {
      const ends = [-1, 1].map((end) =>
        cornerOf(block, { x: way.x + end * way.z, z: way.z - end * way.x }),
      );
      const beside = tileAt(yard, cornerOf(block, { x: 1.1 * way.x, z: 1.1 * way.z }));
      if (isGround(beside) && ends.every((end) => topOf(beside, end) > topOf(block, end) - 0.01))
        continue;
      const top = background.clone().lerp(lit, way.z > 0 ? 1 : 0.6);
      for (const index of QUAD) {
        const end = ends[index % 2] as Spot;
        positions.push(end.x, index < 2 ? topOf(block, end) : BOTTOM, end.z);
        colors.push(...(index < 2 ? top : background));
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** `balls` has each seat's centre, and the strength of its shadow. The scene reads it at every frame. */
export function addTerrain(
  scene: Scene,
  resources: SceneResources,
  yard: Yard,
  balls: Vector4[],
): void {
  const { palette, colors } = resources;
  const size = [yard.columns * TILE, yard.rows * TILE] as const;
  const [width, height] = [Math.round(size[0] * UNIT_PIXELS), Math.round(size[1] * UNIT_PIXELS)];
  const map = resources.texture(width, height, (context) => {
    // So that the edge of a gap blurs into this, and not into black.
    context.fillStyle = palette.wall;
    context.fillRect(0, 0, width, height);
    const brush = new Brush(context, { palette, cellPixels: UNIT_PIXELS });
    brush.at(size[0] / 2, size[1] / 2, 1, () => paintYard(brush, yard));
  });
  const glows = SEAT_COLORS.map((color) => resources.bright(color));
  const uniforms = {
    map: { value: map },
    size: { value: size },
    balls: { value: balls },
    glows: { value: glows },
  };
  const blocks = [...yard.tiles.filter(isGround), ...yard.walls];
  const lit = colors.wall.clone().lerp(colors.background, colors.background.g > 0.5 ? 0.1 : 0.55);

  scene.add(
    new Mesh(
      resources.own(topsOf(blocks)),
      resources.own(
        new ShaderMaterial({
          uniforms,
          vertexShader: VERTEX_SHADER,
          fragmentShader: FRAGMENT_SHADER,
        }),
      ),
    ),
    new Mesh(
      resources.own(sidesOf(yard, blocks, lit, colors.background)),
      resources.own(new MeshBasicMaterial({ vertexColors: true })),
    ),
  );
}
