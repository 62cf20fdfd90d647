// Browsers click, slide and scroll for a lone finger only, and a player keeps a thumb on the glass.
// This does those three jobs, for the whole page, whenever more than one finger is down.
import { distanceBetween, type Point } from '../sim/read';
import { cancelTouch, controlAt, panelToScroll } from './page';

/** In pixels. A finger that strays further is dragging. */
const TAP_REACH = 14;

interface Finger {
  target: EventTarget;
  landed: Point;
  last: Point;
  gesture: 'tap' | 'slide' | 'scroll';
  /** Another finger has been down during its stay, so the browser has given up on it. */
  shared: boolean;
}

const placeOf = ({ clientX, clientY }: Touch): Point => ({ x: clientX, y: clientY });

function isSlider(target: EventTarget): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'range' && !target.disabled;
}

function slideTo(slider: HTMLInputElement, { x }: Point): void {
  const { left, width } = slider.getBoundingClientRect();
  const [min, max] = [Number(slider.min), Number(slider.max)];
  // The slider itself keeps the value in range and on a step.
  slider.valueAsNumber = min + ((x - left) / width) * (max - min);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

function drag(finger: Finger, to: Point, event: TouchEvent): void {
  const { target, landed, last } = finger;
  finger.last = to;
  if (finger.gesture === 'tap' && distanceBetween(landed, to) > TAP_REACH) {
    const sideways = Math.abs(to.x - landed.x) > Math.abs(to.y - landed.y);
    finger.gesture = sideways && isSlider(target) ? 'slide' : 'scroll';
  }
  if (!finger.shared) return;
  cancelTouch(event);
  if (finger.gesture === 'slide' && isSlider(target)) slideTo(target, to);
  if (finger.gesture === 'scroll') {
    const [x, y] = [last.x - to.x, last.y - to.y];
    panelToScroll(target, x, y)?.scrollBy(x, y);
  }
}

function lift({ target, last, gesture, shared }: Finger, event: TouchEvent): void {
  if (!shared || gesture === 'scroll') return;
  // Or a browser that does click would press twice.
  cancelTouch(event);
  if (isSlider(target)) {
    slideTo(target, last);
    target.dispatchEvent(new Event('change', { bubbles: true }));
  } else {
    controlAt(target)?.click();
  }
}

export function serveSecondFingers(): void {
  const fingers = new Map<number, Finger>();
  const listen = (
    type: `touch${'start' | 'move' | 'end' | 'cancel'}`,
    handle: (touch: Touch, event: TouchEvent) => void,
  ): void =>
    addEventListener(type, (event) => [...event.changedTouches].forEach((touch) => handle(touch, event)), {
      passive: false,
    });

  listen('touchstart', (touch, event) => {
    const { identifier, target } = touch;
    const landed = placeOf(touch);
    const shared = event.touches.length > 1;
    // This also forgets a finger whose control was removed, and whose lifting was therefore never heard.
    if (!shared) fingers.clear();
    // The browser does finish a drag that it has begun.
    for (const other of fingers.values()) other.shared ||= other.gesture === 'tap';
    if (event.defaultPrevented) fingers.delete(identifier);
    else fingers.set(identifier, { target, landed, last: landed, gesture: 'tap', shared });
  });
  listen('touchmove', (touch, event) => {
    const finger = fingers.get(touch.identifier);
    if (finger) drag(finger, placeOf(touch), event);
  });
  listen('touchend', ({ identifier }, event) => {
    const finger = fingers.get(identifier);
    fingers.delete(identifier);
    if (finger) lift(finger, event);
  });
  listen('touchcancel', ({ identifier }) => fingers.delete(identifier));
}
