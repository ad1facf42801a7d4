import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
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

const offline = VitePWA({
  // web/app/OfflineNotice.tsx registers the worker, and asks before an update.
  injectRegister: false,
  registerType: 'prompt',
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    // Every browser that runs the app takes the WOFF2 fonts.
    globIgnores: ['**/*.{woff,ttf}'],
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
  plugins: [react(), securityPolicy, offline],
  // The policy allows no data: addresses, so even a small font stays a file.
  // The largest chunk is the detector of encodings, which loads only with a user's file.
  build: { outDir: 'dist/app', target: 'es2022', assetsInlineLimit: 0, chunkSizeWarningLimit: 1200 },
  worker: { format: 'es' },
});
