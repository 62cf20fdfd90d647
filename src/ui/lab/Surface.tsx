// The clear sheet over the game, which takes the pointer and tells the renderer what overlay to draw.
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Gestures } from '../../lab/gestures';
import type { Lab } from '../../lab/lab';
import { drawOverlays, hasOverlays } from '../../lab/overlays';
import { NONE, type Point, shipIndex } from '../../sim/read';
import { placeOf } from '../../view/drawContext';
import type { Picture } from '../../view/renderer';
import { useShell } from '../useShell';
import { useLab } from './useLab';

/** The wheel zooms by this power of e for each pixel that it would scroll. A trackpad's pinch reports far fewer. */
const ZOOM_PER_PIXEL = { wheel: 0.0015, pinch: 0.01 };
const PIXELS_PER_LINE = 32;

interface Props {
  /** The part of the screen that no panel covers. */
  clearing: RefObject<HTMLElement | null>;
}

const placeOfEvent = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

function aimCamera(lab: Lab, picture: Picture, clearing: HTMLElement): void {
  const { camera, world } = lab;
  camera.fitTo(
    { width: innerWidth, height: innerHeight },
    clearing.getBoundingClientRect(),
    world.terrain.arena,
  );
  const ship = shipIndex(world);
  if (lab.isFlying && ship !== NONE) camera.follow(placeOf(picture, ship), picture.seconds);
}

export function Surface({ clearing }: Props): JSX.Element {
  const lab = useLab();
  const shell = useShell();
  const hover = useRef<Point | null>(null);
  const gestures = useMemo(() => new Gestures(lab), [lab]);

  useLayoutEffect(() => {
    const unsubscribe = shell.onPicture((picture) => {
      shell.overlay = null;
      if (!clearing.current || picture.world !== lab.world) return;
      aimCamera(lab, picture, clearing.current);
      if (hasOverlays(lab, hover.current))
        shell.overlay = (context) => drawOverlays(context, lab, picture, hover.current);
    });
    return () => {
      unsubscribe();
      shell.overlay = null;
    };
  }, [lab, clearing, shell]);

  return (
    <div
      class="lab-surface"
      data-tool={lab.tools.current}
      aria-hidden="true"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        const button = event.button === 0 ? 'primary' : 'secondary';
        gestures.down(
          event.pointerId,
          placeOfEvent(event),
          event.pointerType === 'touch' ? 'finger' : button,
        );
      }}
      onPointerMove={(event) => {
        hover.current = placeOfEvent(event);
        gestures.move(event.pointerId, hover.current);
      }}
      onPointerUp={({ pointerId }) => gestures.up(pointerId)}
      onLostPointerCapture={({ pointerId }) => gestures.cancel(pointerId)}
      onPointerLeave={() => (hover.current = null)}
      onWheel={(event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
        lab.camera.zoom(
          Math.exp(-pixels * ZOOM_PER_PIXEL[event.ctrlKey ? 'pinch' : 'wheel']),
          placeOfEvent(event),
        );
      }}
    />
  );
}
