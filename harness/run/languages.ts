import { java } from "./java/java.js";
import type { Language } from "./language.js";

export const languages: Language[] = [java];
