/** `list[index]`, where a miss would be a bug. */
export function itemAt<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item at ${index} in a list of ${list.length}`);
  return item;
}

/** 0, 1, …, count − 1 */
export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
