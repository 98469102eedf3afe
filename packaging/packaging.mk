PREFIX ?= /usr/local

.PHONY: install package test-package

install: $(PROGRAM)
	packaging/install "$(SPELLWRIGHT)" "$(DESTDIR)$(PREFIX)"

package: $(PROGRAM) package-tools
	packaging/package "$(SPELLWRIGHT)" dist

# `make test-package ONLY=wheel` runs the tests whose names match.
test-package: package $(TOOLS)/installers/ready $(TOOLS)/oldest-linux/ready
	@scripts/require-packages bubblewrap git man-db zsh fish
	$(TOOLS)/installers/bin/python -m pytest -p no:cacheprovider packaging/tests -k "$(ONLY)"

.PHONY: package-tools
package-tools:
	@scripts/require-packages $(addprefix hunspell-en-,us gb ca au) binutils dpkg-dev esbuild \
		libtomlplusplus-dev patchelf python3

$(TOOLS)/installers/ready: packaging/tests/requirements.txt
	$(create-python-environment)

# The versions of glibc and of GCC's libraries that RHEL 9 has.
$(TOOLS)/oldest-linux/ready: packaging/packaging.mk
	$(call create-conda-environment,sysroot_linux-64=2.34 libstdcxx-ng=11.2.0 libgcc-ng=11.2.0)
