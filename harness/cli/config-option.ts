import { Option } from "commander";

export function configOption(): Option {
  return new Option("--config <file>", "the course's config (default: bigfish.yaml, if there is one)");
}
