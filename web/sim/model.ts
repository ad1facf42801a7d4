import { indices } from '../math/lists';

/** What `wasm/bridge.cpp` exports. */
interface Bridge {
  readonly memory: WebAssembly.Memory;
  signals(): number;
  stateStart(): number;
  stateSize(): number;
  settle(): void;
  powerOn(): void;
  clock(limit: number, watched: number): number;
  toggles(): number;
}

interface Signal {
  readonly address: number;
  readonly bits: number;
  readonly stride: number;
  /** 2^bits. A narrow signal is written in every cycle of a hash, so it does without BigInt. */
  readonly limit: number | bigint;
}

/** A model's whole state, in pages. */
export type Snapshot = readonly Int32Array[];

const SIGNAL_ROW_BYTES = 16;
const PAGE_WORDS = 1024;

function isSamePage(one: Int32Array, other: Int32Array): boolean {
  for (let word = 0; word < one.length; word++) if (one[word] !== other[word]) return false;
  return true;
}

/** A Verilated design: its signals by their names in the RTL, a clock, and snapshots of its state. */
export class Model {
  private readonly bridge: Bridge;
  private readonly memory: DataView;
  private readonly pages: readonly Int32Array[];
  private readonly signals = new Map<string, Signal>();

  constructor(instance: WebAssembly.Instance) {
    this.bridge = instance.exports as unknown as Bridge;
    const { buffer } = this.bridge.memory;
    this.memory = new DataView(buffer);
    const state = new Int32Array(buffer, this.bridge.stateStart(), this.bridge.stateSize() / 4);
    this.pages = indices(Math.ceil(state.length / PAGE_WORDS)).map((page) =>
      state.subarray(page * PAGE_WORDS, (page + 1) * PAGE_WORDS),
    );
    this.readSignalTable();
    this.reset();
  }

  get signalNames(): string[] {
    return [...this.signals.keys()];
  }

  bitsOf(name: string): number {
    return this.signal(name).bits;
  }

  /** Powers up afresh and holds the reset for a cycle. */
  reset(): void {
    this.bridge.powerOn();
    this.clock();
    this.drive({ rst_ni: 1 });
  }

  /** A signal, or one element of an array. */
  read(name: string, element = 0): bigint {
    const { address, stride } = this.signal(name);
    if (stride <= 4) return BigInt(this.readSmall(name, element));
    let value = 0n;
    for (let byte = stride - 4; byte >= 0; byte -= 4) {
      value = (value << 32n) | BigInt(this.memory.getUint32(address + element * stride + byte, true));
    }
    return value;
  }

  /** The same for a signal of up to 32 bits. */
  readSmall(name: string, element = 0): number {
    const { address, stride } = this.signal(name);
    const at = address + element * stride;
    if (stride === 1) return this.memory.getUint8(at);
    return stride === 2 ? this.memory.getUint16(at, true) : this.memory.getUint32(at, true);
  }

  /** Sets inputs, and lets the logic settle. */
  drive(inputs: Readonly<Record<string, bigint | number>>): void {
    for (const name in inputs) this.write(name, inputs[name] ?? 0);
    this.bridge.settle();
  }

  /** Holds `strobe` high over one clock edge, with these inputs. */
  pulse(strobe: string, inputs: Readonly<Record<string, bigint | number>> = {}): void {
    this.drive({ ...inputs, [strobe]: 1 });
    this.clock();
    this.drive({ [strobe]: 0 });
  }

  /** Clocks `limit` cycles, or only until the one-bit signal `until` is high. Returns how many. */
  clock(limit = 1, until?: string): number {
    return this.bridge.clock(limit, until === undefined ? 0 : this.signal(until).address);
  }

  /**
   * Clocks at most `limit` cycles. After each in which the one-bit signal `ready` is high, the next of `words` goes
   * on the 32-bit `port`, and it stops when the last is there. Returns the cycles, and those in which a word passed.
   */
  stream(
    port: string,
    ready: string,
    words: Uint32Array,
    limit: number,
  ): { cycles: number; passed: number[] } {
    const { bridge, memory } = this;
    const [portAt, readyAt] = [this.signal(port).address, this.signal(ready).address];
    const passed: number[] = [];
    let cycles = 0;
    while (cycles < limit && passed.length < words.length) {
      if (memory.getUint8(readyAt) === 0) {
        cycles += bridge.clock(limit - cycles, readyAt);
        continue;
      }
      bridge.clock(1, 0);
      memory.setUint32(portAt, words[passed.length] ?? 0, true);
      bridge.settle();
      passed.push(cycles++);
    }
    return { cycles, passed };
  }

  /**
   * How many bits of the data registers (`_q`) differ from when this was last called. That memory is no part
   * of a snapshot, so after loading or restoring, call it once and discard the answer.
   */
  toggles(): number {
    return this.bridge.toggles();
  }

  /** Shares the pages that are still as in `earlier`. Most of a core's state is its program, which no run changes. */
  save(earlier: Snapshot = []): Snapshot {
    return this.pages.map((page, index) => {
      const kept = earlier[index];
      return kept && isSamePage(page, kept) ? kept : page.slice();
    });
  }

  restore(snapshot: Snapshot): void {
    for (const [index, page] of snapshot.entries()) this.pages[index]?.set(page);
  }

  private signal(name: string): Signal {
    const signal = this.signals.get(name);
    if (!signal) throw new Error(`The model has no signal ${name}`);
    return signal;
  }

  private write(name: string, value: bigint | number): void {
    const { address, bits, stride, limit } = this.signal(name);
    if (!(value >= 0 && value < limit)) throw new Error(`${value} does not fit the ${bits} bits of ${name}`);
    if (stride === 1) this.memory.setUint8(address, Number(value));
    else if (stride === 2) this.memory.setUint16(address, Number(value), true);
    else if (stride === 4) this.memory.setUint32(address, Number(value), true);
    else {
      for (let byte = 0, rest = BigInt(value); byte < stride; byte += 4, rest >>= 32n) {
        this.memory.setUint32(address + byte, Number(rest & 0xffffffffn), true);
      }
    }
  }

  private readSignalTable(): void {
    const bytes = new Uint8Array(this.memory.buffer);
    const word = (at: number): number => this.memory.getUint32(at, true);
    const decoder = new TextDecoder();
    for (let row = this.bridge.signals(); word(row) !== 0; row += SIGNAL_ROW_BYTES) {
      const name = decoder.decode(bytes.subarray(word(row), bytes.indexOf(0, word(row))));
      const bits = word(row + 8);
      this.signals.set(name, {
        address: this.bridge.stateStart() + word(row + 4),
        bits,
        limit: bits <= 32 ? 2 ** bits : 1n << BigInt(bits),
        stride: word(row + 12),
      });
    }
  }
}
