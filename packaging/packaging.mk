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
		libinih-dev libtomlplusplus-dev patchelf python3

$(TOOLS)/installers/ready: packaging/tests/requirements.txt
	@python3 -c 'import ensurepip' 2>/dev/null || scripts/require-packages python3-venv
	python3 -m venv --clear "$(@D)"
	"$(@D)/bin/pip" install --quiet --disable-pip-version-check --requirement $<
	@touch "$@"

# The versions of glibc and of GCC's libraries that RHEL 9 has.
$(TOOLS)/oldest-linux/ready: packaging/packaging.mk
	rm -rf "$(@D)"
	micromamba create --yes --quiet --prefix "$(@D)" --channel conda-forge \
		sysroot_linux-64=2.34 libstdcxx-ng=11.2.0 libgcc-ng=11.2.0
	@touch "$@"
