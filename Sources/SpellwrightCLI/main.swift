// SpellwrightCLI
