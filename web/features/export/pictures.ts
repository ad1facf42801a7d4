import { fontFaces } from './fonts';
import { createSvg, standaloneCopy } from './standalone';
import type { Download } from './useSaving';

export interface PictureOnShow {
  readonly title: string;
  readonly svg: SVGSVGElement;
}

/** A view goes by its class name, unless it is here. */
const TITLES: Readonly<Record<string, string>> = {
  gantt: 'Schedule chart',
  scatter: 'Scatter plot',
  race: 'Comparison',
};
const MARGIN = 12;
const PNG_SCALE = 3;
/** Safari's limit on a canvas, and the others' on its side. */
const [MOST_PIXELS, LONGEST_SIDE] = [4096 ** 2, 16_384];

function titleOf(svg: SVGSVGElement): string {
  const name = svg.parentElement?.classList[0] ?? 'picture';
  return TITLES[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

export function picturesOnShow(): PictureOnShow[] {
  const drawn = [...document.querySelectorAll<SVGSVGElement>('.picture > * > svg')].filter(
    (svg) => svg.getBBox().width > 0,
  );
  const titles = drawn.map(titleOf);
  return drawn.map((svg, index) => {
    const title = titleOf(svg);
    const earlier = titles.slice(0, index).filter((other) => other === title).length;
    return { svg, title: earlier === 0 ? title : `${title} ${earlier + 1}` };
  });
}

function backgroundOf(element: Element | null): string {
  if (element === null) return 'white';
  const colour = getComputedStyle(element).backgroundColor;
  return colour.startsWith('rgb(') ? colour : backgroundOf(element.parentElement);
}

async function rasterise(svg: Blob, width: number, height: number): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(
    PNG_SCALE,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** The whole picture, with any part that is scrolled out of sight, on its own background. */
export async function pictureFile({ title, svg }: PictureOnShow, type: 'svg' | 'png'): Promise<Download> {
  if (!svg.isConnected) throw new Error('That picture is no longer on show. Close this and open it again.');
  const [drawn, own] = [svg.getBoundingClientRect(), svg.viewBox.baseVal];
  // One that has shrunk to fit is saved at full size.
  const box = svg.hasAttribute('viewBox') && own.width > drawn.width ? own : drawn;
  const [width, height] = [Math.ceil(box.width) + 2 * MARGIN, Math.ceil(box.height) + 2 * MARGIN];
  const copy = standaloneCopy(svg, { x: MARGIN, y: MARGIN, width: box.width, height: box.height });
  const root = createSvg('svg', { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' });
  const background = createSvg('rect', { width, height, fill: backgroundOf(svg) });
  root.append(createSvg('title', {}, title), createSvg('style', {}, await fontFaces(copy)), background, copy);
  const blob = new Blob([new XMLSerializer().serializeToString(root)], { type: 'image/svg+xml' });
  return {
    name: `fieldscope-${title.toLowerCase().replaceAll(' ', '-')}.${type}`,
    blob: type === 'svg' ? blob : await rasterise(blob, width, height),
  };
}
