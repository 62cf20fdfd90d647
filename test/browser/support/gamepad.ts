import { nextFrame, type Game } from './game';

const BUTTONS = 'A B X Y LB RB LT RT View Start LS RS Up Down Left Right'.split(' ');

/** Plugs a standard pad into a game that is already open, beside any others. Buttons go by their Xbox names. */
export async function plugGamepad(game: Game, id = 'Test pad (STANDARD GAMEPAD)') {
  const pad = await game.evaluateHandle(
    ([name, count]) => {
      const page = window as unknown as { plugged?: object[] };
      const plugged = (page.plugged ??= []);
      const rumbles: object[] = [];
      const fake = {
        id: name,
        index: plugged.length,
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: count }, () => ({ pressed: false })),
        vibrationActuator: { playEffect: async (_type: string, effect: object) => rumbles.push(effect) },
        rumbles,
      };
      plugged.push(fake);
      navigator.getGamepads = () => [
        ...(plugged as Gamepad[]).map((each) => (each.connected ? each : null)),
        null,
      ];
      return fake;
    },
    [id, BUTTONS.length] as const,
  );

  return {
    /** Down for exactly one frame, so that a slow machine cannot make it repeat. */
    async press(button: string) {
      await pad.evaluate(async (fake, index) => {
        for (const pressed of [true, false]) {
          fake.buttons[index].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }, BUTTONS.indexOf(button));
    },
    async hold(button: string, pressed = true) {
      await pad.evaluate((fake, [index, value]) => void (fake.buttons[index].pressed = value), [
        BUTTONS.indexOf(button),
        pressed,
      ] as const);
      await nextFrame(game);
    },
    async tilt(left: [number, number], right: [number, number] = [0, 0]) {
      await pad.evaluate((fake, axes) => void (fake.axes = axes), [...left, ...right]);
      await nextFrame(game);
    },
    async unplug() {
      await pad.evaluate((fake) => void (fake.connected = false));
      await nextFrame(game);
    },
    rumbles: () => pad.evaluate((fake) => fake.rumbles),
  };
}
