import {
  CanvasTexture,
  Color,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  type BufferGeometry,
  type Material,
  type Texture,
} from 'three';
import { COLOR_NAMES, type ColorName, type Palette } from '../../../../devices/palette.js';
import type { World } from '../../../../game/roll-a-ball/world.js';
import type { Frame } from '../../../../store/session/frame.js';

/** What each part of the scene is updated from. */
export interface SceneFrame<State extends World = World> extends Frame<State> {
  /** Seconds on the game's clock. */
  readonly now: number;
  readonly reducedMotion: boolean;
}

export type UpdateScenePart<State extends World = World> = (frame: SceneFrame<State>) => void;

const blankCanvas = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

/** The materials for building a scene in one theme, and the list of what must be freed after. */
export class SceneResources {
  readonly colors: Record<ColorName, Color>;
  readonly #owned = new Set<{ dispose(): void }>();
  readonly #floorPatch = this.own(new PlaneGeometry(1, 1).rotateX(-Math.PI / 2));
  readonly #softDisc = this.texture(64, 64, (context) => {
    const fade = context.createRadialGradient(32, 32, 0, 32, 32, 32);
    [1, 0.85, 0.4, 0.1, 0].forEach((alpha, stop) =>
      fade.addColorStop(stop / 4, `rgb(255 255 255 / ${alpha})`),
    );
    context.fillStyle = fade;
    context.fillRect(0, 0, 64, 64);
  });

  constructor(readonly palette: Palette) {
    // Through a pixel, because three.js reads fewer ways of writing a colour than CSS does.
    const pixel = blankCanvas(1, 1);
    const entries = COLOR_NAMES.map((color) => {
      pixel.fillStyle = palette[color];
      pixel.fillRect(0, 0, 1, 1);
      const [r = 0, g = 0, b = 0] = pixel.getImageData(0, 0, 1, 1).data;
      return [color, new Color((r << 16) | (g << 8) | b)];
    });
    this.colors = Object.fromEntries(entries);
  }

  /** A colour made bright. A light theme darkens its colours for text, which turns yellow to brown. */
  bright(color: ColorName): Color {
    const { h, s, l } = this.colors[color].getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
    return new Color().setHSL(h, s, Math.max(l, 0.5), SRGBColorSpace);
  }

  own<T extends { dispose(): void }>(resource: T): T {
    this.#owned.add(resource);
    return resource;
  }

  texture(
    width: number,
    height: number,
    paint: (context: CanvasRenderingContext2D) => void,
  ): Texture {
    const context = blankCanvas(width, height);
    paint(context);
    const texture = this.own(new CanvasTexture(context.canvas));
    texture.colorSpace = SRGBColorSpace;
    return texture;
  }

  /** Many pools of light in one draw call. */
  pools(color: Color, count: number): InstancedMesh {
    const { geometry, material, renderOrder } = this.patch(color, 0.3, 0);
    return Object.assign(this.instances(geometry, material, count), { renderOrder });
  }

  /** Many of one shape in one draw call. */
  instances(shape: BufferGeometry, material: Material, count: number): InstancedMesh {
    const mesh = this.own(new InstancedMesh(this.own(shape), this.own(material), count));
    // Its bounds are worked out once, and the instances move.
    mesh.frustumCulled = false;
    return mesh;
  }

  /** A soft round patch on the floor: a shadow, or a pool of light. Higher layers lie on top. */
  patch(
    color: Color | number,
    opacity: number,
    layer: number,
  ): Mesh<PlaneGeometry, MeshBasicMaterial> {
    const options = { map: this.#softDisc, color, opacity, transparent: true, depthWrite: false };
    const mesh = new Mesh(this.#floorPatch, this.own(new MeshBasicMaterial(options)));
    mesh.position.y = 0.02;
    mesh.renderOrder = layer - 10;
    return mesh;
  }

  dispose(): void {
    for (const resource of this.#owned) resource.dispose();
  }
}
