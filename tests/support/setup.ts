import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIST, serve } from "./server";

export default async function setUp() {
  if (!existsSync(join(DIST, "index.html"))) throw new Error("Run `cargo xtask build` first.");
  const server = await serve();
  process.env.PLAYWRIGHT_TEST_BASE_URL = server.url;
  return server.close;
}
