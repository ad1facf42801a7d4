/**
 * Runs in the page. Lists what is wrong with the things that `wanted` selects, and any `others`: one is missing, has too little room,
 * or lies partly outside a box that clips or scrolls it. Only a narrow window may need scrolling down, as a whole.
 */
export async function faultsOf({ wanted, others }) {
  const SLACK = 1.5;
  const isNarrow = innerWidth <= 896;
  const nameOf = (element) => element.classList[0] ?? element.localName;

  function clipping(element, box) {
    for (let around = element.parentElement; around !== document.body; around = around.parentElement) {
      if (getComputedStyle(around).overflow === 'visible' && !around.matches('.picture, .panel')) continue;
      const { left, right, top, bottom } = around.getBoundingClientRect();
      const lost = Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom);
      if (lost > SLACK) return `loses ${Math.round(lost)} px to ${nameOf(around)}`;
    }
    const lost = Math.max(-box.left, box.right - innerWidth, isNarrow ? 0 : box.bottom - innerHeight);
    return lost > SLACK ? `loses ${Math.round(lost)} px to the window` : undefined;
  }

  function pictureFault(svg) {
    const box = svg.getBoundingClientRect();
    if (svg.getBBox().width === 0 || svg.parentElement.ariaBusy === 'true') return 'is not drawn';
    if (box.height < 50) return `is only ${Math.round(box.height)} px tall`;
    const textSize = 13 * svg.getScreenCTM().a;
    const offer = svg.closest('.picture').querySelector('.fit-offer button');
    if (textSize < 11.3 && !offer) return `has text of ${textSize.toFixed(1)} px, and no way to enlarge it`;
    if (textSize < (isNarrow ? 4 : 6.5)) return `has text of ${textSize.toFixed(1)} px`;
    return clipping(svg, box);
  }

  // A picture is drawn again in the task after the frame that resizes it.
  for (const wait of [requestAnimationFrame, setTimeout, requestAnimationFrame])
    await new Promise((done) => wait(done));

  return [...new Set([...wanted, others])].flatMap((selector) => {
    const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    if (shown.length === 0 && wanted.includes(selector)) return `${selector} is missing`;
    return shown.flatMap((element) => {
      const fault = element.matches('svg')
        ? pictureFault(element)
        : clipping(element, element.getBoundingClientRect());
      return fault ? `${selector} (${nameOf(element.parentElement)}) ${fault}` : [];
    });
  });
}
