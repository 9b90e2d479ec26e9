// What a new test gets of the gate's environment. A model wrote the test, so only listed variables are passed on.
// See docs/evidence.md#the-copy
import { homedir } from 'node:os';
import path from 'node:path';
import type { Environment } from './command-io.js';

/** What systems, compilers and version managers need in order to start. None of it leads to a service. */
const TOOLCHAIN_VARIABLES = [
  /^(?:PATH|SHELL|USER|LOGNAME|CI|TZ|LANG|LC_\w+|(?:DY)?LD_LIBRARY_PATH|CC|CXX|PKG_CONFIG_PATH|SDKROOT)$/i,
  /^(?:PATHEXT|COMSPEC|WINDIR|SYSTEM(?:ROOT|DRIVE)|PROGRAM(?:DATA|FILES.*))$/i,
  /^(?:NODE_(?:ENV|OPTIONS|PATH)|PYTHON(?:HOME|PATH)|PYENV_VERSION|VIRTUAL_ENV|CONDA_PREFIX)$/,
  /^(?:GO(?:ROOT|MODCACHE|FLAGS|EXPERIMENT)|CGO_\w+|RUSTFLAGS|RUSTUP_TOOLCHAIN|CARGO_(?:INCREMENTAL|PROFILE_\w+))$/,
  /^(?:JAVA_HOME|DOTNET_ROOT|GEM_(?:HOME|PATH)|BUNDLE_(?:PATH|GEMFILE))$/,
];

const CACHES_BY_SYSTEM: Environment = { darwin: 'Library/Caches', win32: 'AppData/Local' };
const CACHES = CACHES_BY_SYSTEM[process.platform] ?? '.cache';

/** Where tools keep what is installed, relative to the user's home. A test has a scratch home, so these variables point back. */
const TOOL_FOLDERS = {
  ASDF_DATA_DIR: '.asdf',
  CARGO_HOME: '.cargo',
  COREPACK_HOME: '.cache/node/corepack',
  GOCACHE: `${CACHES}/go-build`,
  GOPATH: 'go',
  GRADLE_USER_HOME: '.gradle',
  MISE_DATA_DIR: '.local/share/mise',
  NUGET_PACKAGES: '.nuget/packages',
  PLAYWRIGHT_BROWSERS_PATH: `${CACHES}/ms-playwright`,
  PYENV_ROOT: '.pyenv',
  PYTHONUSERBASE: '.local',
  RBENV_ROOT: '.rbenv',
  RUSTUP_HOME: '.rustup',
  VOLTA_HOME: '.volta',
};

/** The variables of the toolchain, and those that `evidence.env` names. */
export function testEnvironment(env: Environment, named: readonly string[]): Environment {
  const isPassed = (name: string): boolean =>
    named.includes(name) || TOOLCHAIN_VARIABLES.some((pattern) => pattern.test(name));
  return Object.fromEntries([
    ...Object.entries(env).filter(([name]) => isPassed(name)),
    ...Object.entries(TOOL_FOLDERS).map(
      ([name, folder]) => [name, env[name] ?? path.join(env.HOME ?? homedir(), folder)] as const,
    ),
  ]);
}
