import { select } from 'd3-selection';
import type { Diagram, Part } from '../../catalog/diagram';
import { itemAt } from '../../math/lists';
import {
  calmDetector,
  changeDetector,
  clamp,
  mountView,
  prefersReducedMotion,
  type Layer,
  type View,
} from '../view';
import { createTip, drawFigure, pressable } from './figure';
import { sceneOf, type Scene, type Showing } from './scene';
import { describeScene, nameOf } from './words';
import './datapath.css';

export interface DatapathProps extends Showing {
  readonly diagram: Diagram;
  /** The ids of the modular blocks that are open. */
  readonly opened: readonly string[];
  readonly onToggle: (id: string) => void;
  /** A signal pointed at in any view. */
  readonly marked: string | undefined;
  readonly onMark: (signal: string | undefined) => void;
  readonly onCopy: (text: string) => void;
}

/** The datapath, or the inside of one of its blocks. */
interface Sheet {
  readonly block?: Part;
  readonly scene: Scene;
  readonly top: number;
  readonly bottom: number;
}

const HEADING_HEIGHT = 36;
const LARGEST_SCALE = 1.6;

/** Open blocks go below the datapath, which so keeps its shape. */
function sheetsOf(props: DatapathProps): Sheet[] {
  const heightOf = ({ bounds }: Scene): number => bounds.bottom - bounds.top;
  const main = sceneOf(props.diagram, props);
  const sheets: Sheet[] = [{ scene: main, top: 0, bottom: heightOf(main) }];
  for (const { part, live } of main.parts) {
    if (!part.inside || !props.opened.includes(part.id)) continue;
    const scene = sceneOf(part.inside, { ...props, criticalPath: false }, live);
    const top = itemAt(sheets, sheets.length - 1).bottom + HEADING_HEIGHT;
    sheets.push({ block: part, scene, top, bottom: top + heightOf(scene) });
  }
  return sheets;
}

function drawHeadings(layer: Layer, sheets: readonly Sheet[], width: number, props: DatapathProps): void {
  const headings = layer
    .selectChildren<SVGGElement, Sheet>()
    .data(sheets.slice(1), ({ block }) => block?.id ?? '')
    .join((enter) => {
      const group = enter.append('g').attr('class', 'heading').attr('role', 'button').attr('tabindex', 0);
      group.append('rect').attr('height', 24).attr('rx', 6);
      group
        .append('text')
        .attr('x', 10)
        .attr('y', 12)
        .text(({ block }) => (block ? `Inside the ${nameOf(block)}` : ''));
      group.append('text').attr('class', 'close').attr('y', 12).text('Close');
      return group;
    })
    .attr('transform', ({ top }) => `translate(2,${top - 28})`);
  headings.select('rect').attr('width', width - 4);
  headings.select('.close').attr('x', width - 14);
  pressable(headings, ({ block }) => {
    if (!block) return;
    // The heading is about to go, so the focus returns to its block.
    layer
      .node()
      ?.ownerSVGElement?.querySelector<SVGElement>(`[data-part="${CSS.escape(block.id)}"]`)
      ?.focus();
    props.onToggle(block.id);
  });
}

/** A design's datapath in one cycle. It grows to fill its panel, and scrolls rather than shrinks. */
export function createDatapath(element: HTMLElement): View<DatapathProps> {
  return mountView<DatapathProps>(element, 'datapath', ({ frame, svg }) => {
    select(frame).attr('role', 'group').attr('aria-label', 'Datapath').attr('tabindex', 0);
    const figures = svg.append('g');
    const headings = svg.append('g');
    const words = select(frame).append('ul').attr('class', 'visually-hidden');
    const tip = createTip(frame);
    const diagramChanged = changeDetector();
    const sceneChanged = changeDetector();
    const momentChanged = changeDetector();
    const isCalm = calmDetector();
    let sheets: Sheet[] = [];
    let lastCycle = Infinity;

    return (props, size) => {
      const { diagram, moment, concealed, criticalPath, opened, whole } = props;
      const fresh = diagramChanged(diagram);
      if (fresh) for (const layer of [figures, headings]) layer.selectChildren().remove();
      const before = sheets;
      if (sceneChanged(diagram, moment, concealed, criticalPath, opened.join(), whole))
        sheets = sheetsOf(props);
      const changed = momentChanged(moment.cycle, moment.x, moment.y, moment.p, concealed);
      const stepped = moment.cycle === lastCycle + 1 && isCalm() && !prefersReducedMotion();
      lastCycle = moment.cycle;
      if (changed) tip(frame, undefined);

      const width = Math.max(...sheets.map(({ scene: { bounds } }) => bounds.right - bounds.left));
      const height = itemAt(sheets, sheets.length - 1).bottom;
      const scale = clamp(Math.min(size.width / width, size.height / height), 1, LARGEST_SCALE);
      svg
        .attr('viewBox', `0 0 ${width} ${height}`)
        .attr('width', Math.floor(width * scale))
        .attr('height', Math.floor(height * scale));
      figures
        .selectChildren<SVGGElement, Sheet>()
        .data(sheets, ({ block }) => block?.id ?? '')
        .join('g')
        .attr(
          'transform',
          ({ top, scene: { bounds } }) =>
            `translate(${(width - bounds.left - bounds.right) / 2},${top - bounds.top})`,
        )
        .classed('dimmed', ({ block }) => criticalPath && !block)
        .each(function ({ scene }) {
          drawFigure(select(this), scene, props, tip, stepped ? 'start' : changed ? 'stop' : 'keep');
        });
      drawHeadings(headings, sheets, width, props);
      words
        .selectAll('li')
        .data(sheets.flatMap(({ scene }) => describeScene(scene)))
        .join('li')
        .text(String);

      const added = sheets.find(({ block }) => !before.some((sheet) => sheet.block === block));
      if (added && !fresh) {
        const top = Math.min(added.bottom * scale - frame.clientHeight, (added.top - HEADING_HEIGHT) * scale);
        frame.scrollTo({ top, behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
      }
    };
  });
}
