// What the panels call things.

/** The typing traits that the substitutions panel lists, in its order. */
export const traitLabels: Record<string, { label: string; detail: string }> = {
  autocorrect: { label: 'Correct spelling automatically', detail: 'Fixes a finished word when the correction is sure' },
  autocapitalize: { label: 'Capitalize automatically', detail: 'Each word, each sentence or every letter' },
  smartQuotes: { label: 'Smart quotes', detail: 'Curls quotation marks and apostrophes' },
  smartDashes: { label: 'Smart dashes', detail: 'Turns two hyphens between words into a dash' },
  smartInsertDelete: { label: 'Smart cut and paste', detail: 'Mends the spaces around a pasted or deleted word' },
  textReplacement: { label: 'Text replacement', detail: 'Expands the shortcuts that you list in Settings' },
  inlinePrediction: { label: 'Inline predictions', detail: 'Shows the rest of the word, or the next word' },
};

const valueLabels: Record<string, string> = {
  false: 'off',
  true: 'on',
  none: 'off',
  words: 'each word',
  sentences: 'each sentence',
  allCharacters: 'every letter',
};

export function valueLabel(value: unknown): string {
  return valueLabels[String(value)] ?? String(value);
}

const languageNames = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export function languageLabel(code: string): string {
  try {
    return languageNames.of(code.replaceAll('_', '-')) ?? code;
  } catch {
    // A dictionary's name need not be a language tag.
    return code;
  }
}
