import { build, ensureBuild } from './project.js';

if (process.argv.includes('--if-stale')) ensureBuild();
else build();
