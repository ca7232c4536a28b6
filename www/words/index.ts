import { en, type Words } from "./en";
import { ko } from "./ko";

export type { Words };

/** Korean for any Korean language tag, and English for the rest. */
export const wordsFor = (lang: string): Words => (/^ko\b/i.test(lang) ? ko : en);
