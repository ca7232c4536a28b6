// The npm commands. Each installs what it lacks first.
import { join } from "node:path";
import { run } from "./shell.js";
import { findChromium, installPackages, installRustTools } from "./tools.js";

const [command, ...rest] = process.argv.slice(2);
const tool = (path, ...args) => run(process.execPath, join("node_modules", path), ...args);
const trunk = (...args) => run("trunk", "--skip-version-check", ...args, "--offline");

function installBrowser() {
  if (!findChromium()) tool("@playwright/test/cli.js", "install", "chromium");
}

const commands = {
  start: () => trunk("serve", ...rest),
  build: () => trunk("build"),
  test() {
    run("cargo", "fmt", "--check");
    run("cargo", "clippy", "--all-targets", "--", "--deny", "warnings");
    tool("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
    // The build writes the bindings' types, which the type check reads.
    trunk("build");
    tool("typescript/bin/tsc");
    run("cargo", "test");
    installBrowser();
    tool("@playwright/test/cli.js", "test", ...rest);
  },
  bench() {
    trunk("build");
    installBrowser();
    run(process.execPath, "benches/run.js", ...rest);
  },
};

installPackages();
installRustTools();
commands[command]();
