import {
  BoxGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  type Scene,
} from 'three';
import { clamp } from '../../../../game/core/geometry.js';
import { WALLS, YARD_HALF } from '../../../../game/roll-a-ball/world.js';
import { WALL_THICKNESS } from '../camera.js';
import { SEAT_COLORS } from '../seats.js';
import type { UpdateScenePart, SceneResources } from './resources.js';

const WALL_HEIGHT = 0.9;
const FLASH_SECONDS = 0.6;
const FLOOR_PIXELS = 1024;
const FLOOR_TILES = 10;

/** The floor's light is painted on, which costs a slow device nothing per frame. */
function paintFloor(context: CanvasRenderingContext2D, { palette, colors }: SceneResources): void {
  const [half, tile] = [FLOOR_PIXELS / 2, FLOOR_PIXELS / FLOOR_TILES];
  const wash = (style: string | CanvasGradient, alpha: number): void => {
    context.globalAlpha = alpha;
    context.fillStyle = style;
    context.fillRect(0, 0, FLOOR_PIXELS, FLOOR_PIXELS);
  };
  wash(palette.background, 1);
  wash(palette.wall, 0.42);
  for (let index = 0; index < FLOOR_TILES ** 2; index++) {
    const [column, row] = [index % FLOOR_TILES, Math.floor(index / FLOOR_TILES)];
    context.globalAlpha = (column + row) % 2 ? 0.3 : 0.42;
    context.fillStyle = palette.background;
    context.beginPath();
    context.roundRect(column * tile + 2, row * tile + 2, tile - 4, tile - 4, 9);
    context.fill();
  }
  context.globalAlpha = 0.5;
  context.strokeStyle = palette.wall;
  context.lineWidth = 5;
  context.beginPath();
  context.arc(half, half, tile * 1.75, 0, 2 * Math.PI);
  context.stroke();
  const dusk = context.createRadialGradient(half, half, half * 0.3, half, half, half * 1.5);
  // Not `transparent`, which is a clear black and would grey a light floor.
  dusk.addColorStop(0, `#${colors.background.getHexString()}00`);
  dusk.addColorStop(1, palette.background);
  wash(dusk, 0.7);
}

/** The floor, and four walls that flash in the colour of whoever hits them. */
export function addYard(scene: Scene, resources: SceneResources): UpdateScenePart {
  const { colors } = resources;
  const map = resources.texture(FLOOR_PIXELS, FLOOR_PIXELS, (context) =>
    paintFloor(context, resources),
  );
  const floorShape = resources.own(
    new PlaneGeometry(2 * YARD_HALF, 2 * YARD_HALF).rotateX(-Math.PI / 2),
  );
  scene.add(new Mesh(floorShape, resources.own(new MeshBasicMaterial({ map }))));

  const block = resources.own(new BoxGeometry());
  // Much of a light background would wash the walls out to grey.
  const sideColor = colors.wall
    .clone()
    .lerp(colors.background, colors.background.g > 0.5 ? 0.25 : 0.7);
  const walls = WALLS.map(([axis, end]) => {
    const side = resources.own(new MeshLambertMaterial());
    const rail = resources.own(new MeshBasicMaterial());
    // The two along x span the corners; the two along z fit between them.
    const length = 2 * (YARD_HALF + (axis === 'z' ? WALL_THICKNESS : 0));
    for (const [material, y, height, width] of [
      [side, (WALL_HEIGHT - 0.6) / 2, WALL_HEIGHT + 0.6, WALL_THICKNESS],
      [rail, WALL_HEIGHT, 0.12, 0.2],
    ] as const) {
      const mesh = new Mesh(block, material);
      const span =
        material === rail
          ? 2 * YARD_HALF + WALL_THICKNESS + (axis === 'z' ? width : -width)
          : length;
      mesh.scale.set(span, height, span)[axis] = width;
      mesh.position.setY(y)[axis] = end * (YARD_HALF + WALL_THICKNESS / 2);
      scene.add(mesh);
    }
    return { side, rail, hitAt: -Infinity, hitColor: colors.wall };
  });

  return ({ events, now, state }) => {
    for (const event of events) {
      if (event.type !== 'wallHit') continue;
      const hitColor = resources.bright(SEAT_COLORS[event.player] ?? 'text');
      Object.assign(walls[event.wall] ?? {}, { hitAt: now, hitColor });
    }
    for (const wall of walls) {
      if (state.tick === 0) wall.hitAt = -Infinity;
      const flash = clamp(1.3 * (1 - (now - wall.hitAt) / FLASH_SECONDS), 0, 1);
      wall.side.color.lerpColors(sideColor, wall.hitColor, flash);
      wall.rail.color.lerpColors(colors.wall, wall.hitColor, flash);
    }
  };
}
