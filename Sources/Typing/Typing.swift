// Help while typing: autocorrect, capitals, curly quotation marks, dashes, shortcuts and spacing.
//
// `SubstitutionFinder` says what is due in a stretch of a checked document. `TypingSession` follows the
// edits, to tell what was typed from what was pasted, and what the user took back.
//
// This module never knows LSP.
