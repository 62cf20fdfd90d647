/** Runs in the page. A canvas that shows a battle has thousands of colours, and a blank one has one. */
export function countColours(): Promise<number> {
  const canvas = document.querySelector<HTMLCanvasElement>('#stage canvas')!;
  return new Promise((resolve) => {
    // A WebGL canvas can be read only in the frame in which it was drawn.
    requestAnimationFrame(() => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      resolve(
        new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size,
      );
    });
  });
}

/** Runs in the page. Nothing but a ship and its marks is lime. */
export async function countLime(): Promise<number> {
  const canvas = document.querySelector<HTMLCanvasElement>('#stage canvas')!;
  await new Promise(requestAnimationFrame);
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  return data.filter(
    (red, at) => at % 4 === 0 && red > 120 && data[at + 1] > red + 20 && data[at + 2] < red - 40,
  ).length;
}
