PREFIX ?= /usr/local

.PHONY: install package test-package

install: $(PROGRAM)
	packaging/install "$(SPELLWRIGHT)" "$(DESTDIR)$(PREFIX)"

package: $(PROGRAM) package-tools
	packaging/package "$(SPELLWRIGHT)" dist

test-package: package $(TOOLS)/python/ready
	@scripts/require-packages bubblewrap git man-db zsh fish
	$(PYTEST) packaging/tests -k "$(ONLY)"

.PHONY: package-tools
package-tools:
	@scripts/require-packages $(addprefix hunspell-en-,us gb ca au) dpkg-dev esbuild patchelf python3
