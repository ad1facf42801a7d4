/** The contents of the instruction memory and the exit table, by address. */
export interface Image {
  readonly code: readonly bigint[];
  readonly exits: readonly bigint[];
}

export type BitField = readonly [value: number | boolean, bits: number];

/** The fields are listed from the lowest bit up. */
export function pack(fields: readonly BitField[]): bigint {
  return fields.reduceRight((word, [value, bits]) => {
    if (Number(value) >= 2 ** bits)
      throw new RangeError(`${Number(value)} does not fit a field of ${bits} bits`);
    return (word << BigInt(bits)) | BigInt(value);
  }, 0n);
}
