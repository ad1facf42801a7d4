import { ensureBrowser } from './browser.js';
import { ensureBuild, ensureDependencies, fail, runTool } from './project.js';

ensureDependencies();
ensureBuild();
if (!runTool('vitest', ['run'])) fail('The unit and hardware tests failed.');
await ensureBrowser();
if (!runTool('playwright', ['test'])) fail('The browser tests failed.');
