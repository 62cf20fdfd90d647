import type { Game } from './game';

/** The text under 12 px and the controls under 44 px, of all that is showing. */
export function belowFloors(game: Game) {
  return game.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.timeline === document.timeline && animation.effect!.getTiming().iterations === 1)
        animation.finish();
    }
    const shown = [...document.querySelectorAll('#ui *')].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    return shown.flatMap((element) => {
      const { width, height } = element.getBoundingClientRect();
      const { fontSize } = getComputedStyle(element);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const name = `${element.className || element.tagName} "${element.textContent.slice(0, 20)}"`;
      if (hasText && parseFloat(fontSize) < 12) return [`${name}: ${fontSize}`];
      const cramped = element.matches('button, input, select, a[href]') && Math.min(width, height) < 43.95;
      return cramped ? [`${name}: ${width} by ${height}`] : [];
    });
  });
}
