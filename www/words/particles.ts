const isClosed = (word: string) => (word.charCodeAt(word.length - 1) - 0xac00) % 28 !== 0;

/** The particle follows the word's last syllable, which must be Hangul. Numbers take a counter first. */
const particle = (closed: string, open: string) => (word: string) => word + (isClosed(word) ? closed : open);

export const subject = particle("이", "가");
export const object = particle("을", "를");
export const topic = particle("은", "는");
