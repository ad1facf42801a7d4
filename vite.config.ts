import { cpSync } from 'node:fs';
import path from 'node:path';
import locales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { trimmedFonts } from './scripts/fonts.ts';
import { modelsVersion, optionalModels } from './scripts/offline.ts';
import { CONTENT_SECURITY_POLICY } from './scripts/policy.js';

// The development server injects scripts and styles, so only the build has the policy.
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

// The controls come with their spoken labels in some thirty languages, and the app has one.
const englishOnly: Plugin = { ...locales.vite({ locales: ['en-US'] }), enforce: 'pre' };

const YOSYS_FOLDER = `yosys-${manifest.devDependencies['@yowasp/yosys'].replace(/-.*/, '')}`;

// Its script finds its WebAssembly beside itself, in a browser and in Node, so it is copied and not bundled.
const yosys: Plugin = {
  name: 'yosys',
  apply: 'build',
  writeBundle({ dir = '' }) {
    cpSync('node_modules/@yowasp/yosys/gen', path.join(dir, YOSYS_FOLDER), { recursive: true });
    cpSync('node_modules/@yowasp/yosys/README.md', path.join(dir, YOSYS_FOLDER, 'README.md'));
  },
};

const OPTIONAL_MODELS = optionalModels();

const storedModels: Plugin = {
  name: 'stored-models',
  apply: 'build',
  config: () => ({ define: { 'import.meta.env.MODELS_VERSION': JSON.stringify(modelsVersion()) } }),
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'optional-models.json',
      source: JSON.stringify(OPTIONAL_MODELS),
    });
  },
};

const offline = VitePWA({
  // web/app/OfflineNotice.tsx registers the worker, and asks before an update.
  injectRegister: false,
  registerType: 'prompt',
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    // Every browser that runs the app takes the WOFF2 fonts.
    globIgnores: [
      '**/*.{woff,ttf}',
      `${YOSYS_FOLDER}/**`,
      ...Object.keys(OPTIONAL_MODELS).map((file) => `models/${file}`),
    ],
    // Yosys is several times the rest, so it is stored only once it has been used.
    runtimeCaching: [
      {
        urlPattern: /\/yosys-[\d.]+\//,
        handler: 'CacheFirst',
        options: { cacheName: 'yosys', expiration: { maxEntries: 6 } },
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Pages are in the fragment. Any other address under the app's folder is the host's own.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

export default defineConfig({
  // Relative addresses let any static host serve the build from any path.
  base: './',
  plugins: [react(), englishOnly, trimmedFonts, securityPolicy, yosys, storedModels, offline],
  // The policy allows no data: addresses, so even a small font stays a file.
  // The largest chunk is the detector of encodings, which loads only with a user's file.
  build: {
    outDir: 'dist/app',
    target: 'es2022',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1200,
    // jsPDF would load these to draw HTML or a bitmap of an SVG, which the app never asks of it.
    rolldownOptions: { external: ['canvg', 'dompurify', 'html2canvas'] },
    license: { fileName: 'licences.md' },
  },
  worker: { format: 'es' },
});
