// npm run toolchain   installs the pinned tools now, and not on their first use
import { TOOLCHAIN_DIR, toolchainEnvironment } from './toolchain';

toolchainEnvironment();
console.log(`The toolchain is in ${TOOLCHAIN_DIR}.`);
