// The tables that `spellwright-data` builds.
