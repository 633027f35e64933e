import { c } from "./c/c.js";
import { java } from "./java/java.js";
import type { Language } from "./language.js";
import { python } from "./python/python.js";
import { javascript, typescript } from "./script/script.js";

export const languages: Language[] = [java, typescript, javascript, python, c];
