import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Their types come with the benchmarks' peers, which lint does not install. */
const withPeers = ['bench/peers/*.ts', 'bench/{main,physics,frame,frame-page}.ts'];

export default defineConfig(
  { ignores: ['build', '.cache'] },
  js.configs.recommended,
  { files: ['tests/**/*.ts', ...withPeers], extends: [typescript.configs.strict] },
  {
    files: ['{web,tools,bench}/**/*.{ts,tsx}'],
    ignores: withPeers,
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'web/site/service-worker/tsconfig.json'] } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
);
