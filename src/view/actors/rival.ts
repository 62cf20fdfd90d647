// A rival's thrust, grip, pods and line: all that a player has, in the enemy army's amber.
import { type Actor, distanceBetween, livingIndex, NONE, type Rival, rivalOf } from '../../sim/read';
import { type DrawContext, placeOf } from '../drawContext';
import { ahead, angleTo, circle, type Pose } from '../sprites/pen';
import { drawPods } from './pods';
import { drawShieldsOf } from './rally';

/** The ball's rim stands this far outside its bodies, and the sights on it this far. */
const BALL = { rim: 1.6, sights: 5, leastShown: 0.2 };
/** A streak is this many seconds of flight long. */
const STREAK_SECONDS = { hull: 0.3, thrown: 0.11 };

function drawStreak(context: DrawContext, index: number, seconds: number, alpha: number): void {
  const { velocityX, velocityY, radius } = context.world.bodies;
  const length = Math.hypot(velocityX[index], velocityY[index]) * seconds;
  const angle = Math.atan2(velocityY[index], velocityX[index]);
  context.pen.tail('amber', placeOf(context, index), angle, length, radius[index] * 1.3, alpha);
}

function drawBall(context: DrawContext, rival: Rival, index: number, pose: Pose): void {
  const { pen, world, time, emphasis } = context;
  if (!rival.ball) return;
  const { x, y, radius } = world.bodies;
  const middle = { x: rival.ball.x + pose.x - x[index], y: rival.ball.y + pose.y - y[index] };
  const ball = circle(middle, rival.ball.radius + BALL.rim);
  const nose = ahead(pose, pose.angle, radius[index]);
  for (const body of rival.load.map((handle) => livingIndex(world, handle))) {
    if (body !== NONE && distanceBetween(placeOf(context, body), ball) > ball.radius)
      pen.line('beam-amber', nose, placeOf(context, body), 0.35, 0.6);
  }
  for (const side of [-1, 1])
    pen.line('beam-amber', nose, ahead(ball, angleTo(ball, nose) + side * 1.1, ball.radius), 0.6, 0.9);
  pen.arc('fade-amber', ball, ball.radius * 0.9, 0.35);
  pen.arc('bar-dark', ball, 2.4 * emphasis, 0.8);
  pen.arc('beam-amber', ball, emphasis);
  if (rival.fullness < BALL.leastShown) return;
  // In the grip's colour, as on a chain: this is where to throw.
  const sights = circle(ball, ball.radius + BALL.sights / 2);
  pen.dashedCircle('bar-dark', sights, 2 * emphasis, 0.8, 4, time * 3);
  pen.dashedCircle('bar-lime', sights, emphasis, 1, 4, time * 3);
}

export function drawRival(context: DrawContext, actor: Actor, pose: Pose): void {
  const { world } = context;
  const rival = rivalOf(actor);
  if (!rival) return;
  const index = world.bodies.indexOf(actor.body);
  drawStreak(context, index, STREAK_SECONDS.hull, rival.dashTicks > 0 ? 1 : 0.55);
  for (const body of rival.flying.map((handle) => livingIndex(world, handle)))
    if (body !== NONE) drawStreak(context, body, STREAK_SECONDS.thrown, 0.7);
  if (rival.line) drawShieldsOf(context, rival.line, 'amber');
  drawBall(context, rival, index, pose);
  drawPods(context, rival);
}
