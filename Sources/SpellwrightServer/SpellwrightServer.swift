// SpellwrightServer
