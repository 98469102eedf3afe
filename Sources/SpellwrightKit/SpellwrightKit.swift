// SpellwrightKit
