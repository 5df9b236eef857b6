/**
 * `npm run api`: writes a report of each entry's public types to api/, from the built package.
 * With --check, changes nothing, and fails if a committed report differs.
 */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import { root } from './run.js';

const ENTRIES = ['index', 'engine', 'element', 'portal', 'words', 'dice', 'advisor'];

/** These leave the engine's types to the engine's entry. */
const USES_ENGINE = ['element', 'words', 'dice'];

const declarationsOf = (entry) => join(root, 'dist', 'lib', `${entry}.d.ts`);
const scratch = mkdtempSync(join(tmpdir(), 'farkle-api-'));
const silent = { logLevel: ExtractorLogLevel.None };

function configOf(entry) {
  const compilerOptions = { module: 'NodeNext', target: 'ES2022', strict: true, types: [] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: declarationsOf(entry),
      compiler: { overrideTsconfig: { compilerOptions, files: ENTRIES.map(declarationsOf) } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: join(root, 'api'),
        reportTempFolder: scratch,
        includeForgottenExports: !USES_ENGINE.includes(entry),
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        // Among these is a type that the public surface uses and that the entry does not export.
        extractorMessageReporting: {
          default: { logLevel: ExtractorLogLevel.Error },
          'ae-missing-release-tag': silent,
          'ae-undocumented': silent,
          ...(USES_ENGINE.includes(entry) && { 'ae-forgotten-export': silent }),
        },
        // The manifest's tags, such as @fires, are not TSDoc.
        tsdocMessageReporting: { default: silent },
      },
    },
  });
}

const configs = ENTRIES.map(configOf);
const options = {
  compilerState: CompilerState.create(configs[0]),
  localBuild: !process.argv.includes('--check'),
  printApiReportDiff: true,
  messageCallback(message) {
    // A constant that a public type is derived from shows in the report, and need not be public.
    const isConstant = /^The symbol "[A-Z_]+" needs to be exported/.test(message.text);
    if (isConstant || message.messageId === 'console-preamble') message.logLevel = 'none';
  },
};
const failed = configs.filter((config) => !Extractor.invoke(config, options).succeeded);
rmSync(scratch, { recursive: true });
if (failed.length) {
  console.error('The public types have faults, or have changed. `npm run api` accepts a change.');
  process.exitCode = 1;
}
