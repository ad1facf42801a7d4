/** These modules and all that they use, each after its dependencies. `sourceOf` gives nothing for other words. */
export function moduleClosure(
  modules: readonly string[],
  sourceOf: (module: string) => string | undefined,
): string[] {
  const seen = new Set<string>();
  const ordered: string[] = [];
  const visit = (module: string): void => {
    if (seen.has(module)) return;
    seen.add(module);
    const code = sourceOf(module);
    if (code === undefined) return;
    for (const [word] of code.replace(/\/\/.*/g, '').matchAll(/\w+/g)) visit(word);
    ordered.push(module);
  };
  modules.forEach(visit);
  return ordered;
}
