- id: spellwright
  name: spellwright
  description: Check the spelling of prose, comments and strings. Needs spellwright on the PATH.
  entry: spellwright check --no-user-config
  language: system
  types: [text]
  # One process loads the dictionary once, and uses every core.
  require_serial: true
