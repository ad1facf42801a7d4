import { greatest, max, range } from 'd3-array';
import { select } from 'd3-selection';
import type { Diagram, Part } from '../../catalog/diagram';
import type { Box } from '../../trace/wiring';
import {
  calmDetector,
  changeDetector,
  mountView,
  prefersReducedMotion,
  type Layer,
  type Size,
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
  /** Its heading and its scene are centred between `left` and `right`. */
  readonly box: Box;
}

const HEADING_HEIGHT = 36;
const LARGEST_SCALE = 1.6;
const COLUMN_GAP = 16;
/** Room for the words of a heading. */
const LEAST_SHEET_WIDTH = 280;

type Content = Omit<Sheet, 'box'>;

interface Arrangement extends Size {
  readonly sheets: readonly Sheet[];
}

function contentsOf(props: DatapathProps): Content[] {
  const main = sceneOf(props.diagram, props);
  const insides = main.parts.flatMap(({ part, live }) =>
    part.inside && props.opened.includes(part.id)
      ? { block: part, scene: sceneOf(part.inside, { ...props, criticalPath: false }, live) }
      : [],
  );
  return [{ scene: main }, ...insides];
}

function inColumns(columns: readonly (readonly Content[])[]): Arrangement {
  const sheets: Sheet[] = [];
  let right = -COLUMN_GAP;
  for (const column of columns.filter(({ length }) => length > 0)) {
    const widths = column.map(({ block, scene: { bounds } }) =>
      Math.max(bounds.right - bounds.left, block ? LEAST_SHEET_WIDTH : 0),
    );
    const left = right + COLUMN_GAP;
    right = left + Math.max(...widths);
    let bottom = 0;
    for (const content of column) {
      const top = bottom + (content.block ? HEADING_HEIGHT : 0);
      bottom = top + content.scene.bounds.bottom - content.scene.bounds.top;
      sheets.push({ ...content, box: { left, right, top, bottom } });
    }
  }
  return { sheets, width: right, height: max(sheets, ({ box }) => box.bottom) ?? 0 };
}

/** Open blocks go below the datapath or beside it, whichever leaves them larger. */
function arrange(contents: readonly Content[], size: Size): Arrangement {
  const [main, insides] = [contents.slice(0, 1), contents.slice(1)];
  const beside = range(1, insides.length + 1).map((rows) =>
    inColumns([main, ...range(0, insides.length, rows).map((from) => insides.slice(from, from + rows))]),
  );
  const below = inColumns([contents]);
  const scaleOf = ({ width, height }: Size): number => Math.min(size.width / width, size.height / height);
  return greatest([below, ...beside], scaleOf) ?? below;
}

function drawHeadings(layer: Layer, sheets: readonly Sheet[], props: DatapathProps): void {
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
    .attr('transform', ({ box }) => `translate(${box.left + 2},${box.top - 28})`);
  headings.select('rect').attr('width', ({ box }) => box.right - box.left - 4);
  headings.select('.close').attr('x', ({ box }) => box.right - box.left - 14);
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

/** A design's datapath in one cycle. It grows or shrinks to fill its panel. */
export function createDatapath(element: HTMLElement): View<DatapathProps> {
  return mountView<DatapathProps>(element, 'datapath', ({ frame, svg, fit }) => {
    select(frame).attr('role', 'group').attr('aria-label', 'Datapath').attr('tabindex', 0);
    const figures = svg.append('g');
    const headings = svg.append('g');
    const words = select(frame).append('ul').attr('class', 'visually-hidden');
    const tip = createTip(frame);
    const diagramChanged = changeDetector();
    const sceneChanged = changeDetector();
    const momentChanged = changeDetector();
    const isCalm = calmDetector();
    let arrangement = inColumns([]);
    let lastCycle = Infinity;

    return (props, size) => {
      const { diagram, moment, concealed, criticalPath, opened, whole } = props;
      const fresh = diagramChanged(diagram);
      if (fresh) for (const layer of [figures, headings]) layer.selectChildren().remove();
      const before = arrangement.sheets;
      if (sceneChanged(diagram, moment, concealed, criticalPath, opened.join(), whole, size))
        arrangement = arrange(contentsOf(props), size);
      const changed = momentChanged(moment.cycle, moment.x, moment.y, moment.p, concealed);
      const stepped = moment.cycle === lastCycle + 1 && isCalm() && !prefersReducedMotion();
      lastCycle = moment.cycle;
      if (changed) tip(frame, undefined);

      const { sheets, width, height } = arrangement;
      const { scale } = fit({ width, height, largest: LARGEST_SCALE });
      svg.attr('width', width).attr('height', height);
      figures
        .selectChildren<SVGGElement, Sheet>()
        .data(sheets, ({ block }) => block?.id ?? '')
        .join('g')
        .attr(
          'transform',
          ({ box, scene: { bounds } }) =>
            `translate(${(box.left + box.right - bounds.left - bounds.right) / 2},${box.top - bounds.top})`,
        )
        .classed('dimmed', ({ block }) => criticalPath && !block)
        .each(function ({ scene }) {
          drawFigure(select(this), scene, props, tip, stepped ? 'start' : changed ? 'stop' : 'keep');
        });
      drawHeadings(headings, sheets, props);
      words
        .selectAll('li')
        .data(sheets.flatMap(({ scene }) => describeScene(scene)))
        .join('li')
        .text(String);

      const added = sheets.find(({ block }) => !before.some((sheet) => sheet.block === block));
      if (added && !fresh) {
        const [left, top] = [added.box.left * scale, (added.box.top - HEADING_HEIGHT) * scale];
        const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
        // Only a picture at full size scrolls, and not before its SVG has grown.
        queueMicrotask(() => frame.scrollTo({ left, top, behavior }));
      }
    };
  });
}
