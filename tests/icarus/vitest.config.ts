// npm run test:icarus   compares the netlist simulator with Icarus Verilog, which must be installed
import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tests/icarus/*.test.ts'], testTimeout: 300_000 } });
