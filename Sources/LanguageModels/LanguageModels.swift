// What was counted and learned for each language: frequencies, the error model, network weights.
//
// Start at `LanguagePacks`, which gives the `LanguagePack` of a language from its manifest and tables.
// Tables are used in place. Packs are passed to whoever needs them, and are never global.
//
// This module never knows Hunspell, or a document.
