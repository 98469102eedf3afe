TOOLS := $(CURDIR)/.build/tools
PYTEST := $(TOOLS)/python/bin/python -m pytest -p no:cacheprovider
# The program is built first, unless `make SPELLWRIGHT=...` names another.
PROGRAM := $(if $(filter file,$(origin SPELLWRIGHT)),build)

# Each is a conda-forge environment under $(TOOLS).
CONDA_neovim-oldest := nvim=0.11
CONDA_neovim-newest := nvim=0.12
CONDA_helix := helix=25.07.1
CONDA_vscode := code-server=4.114.0
CONDA_typescript := typescript=5.9
CONDA_TOOLS := $(patsubst %,$(TOOLS)/%/ready,neovim-oldest neovim-newest helix vscode typescript)

.PHONY: test-editors lint-editors helix-languages

# `make test-editors ONLY=neovim` runs the tests whose names match.
test-editors: $(PROGRAM) $(CONDA_TOOLS) $(TOOLS)/python/ready package-tools
	@scripts/require-packages hunspell-en-us hunspell-en-gb hunspell-de-de git tmux chromium \
		fonts-dejavu-core fonts-noto-color-emoji emacs-nox elpa-eglot vim vim-ale kate xvfb xdotool
	SPELLWRIGHT="$(SPELLWRIGHT)" $(PYTEST) editors/tests -k "$(ONLY)"

lint-editors: $(TOOLS)/typescript/ready
	@scripts/require-packages lua-check
	luacheck --quiet --config editors/neovim/.luacheckrc lua editors/neovim
	CONDA_PREFIX="$(TOOLS)/typescript" PATH="$(TOOLS)/typescript/bin:$$PATH" tsc --strict --project editors/vscode

# Rewrites the ready file for Helix, after a file type was added.
helix-languages: $(PROGRAM) $(TOOLS)/helix/ready
	XDG_CONFIG_HOME=/nonexistent PATH="$(TOOLS)/helix/bin:$$PATH" "$(SPELLWRIGHT)" helix-config \
		>editors/helix/languages.toml

# $(1) lists the packages.
define create-conda-environment
@command -v micromamba >/dev/null || { echo "$(1) comes from conda-forge, through" \
	"micromamba, which is not on PATH. See https://mamba.readthedocs.io." >&2; exit 1; }
rm -rf "$(@D)"
micromamba create --yes --quiet --prefix "$(@D)" --channel conda-forge $(1)
@touch "$@"
endef

define create-python-environment
@python3 -c 'import ensurepip' 2>/dev/null || scripts/require-packages python3-venv
python3 -m venv --clear "$(@D)"
"$(@D)/bin/pip" install --quiet --disable-pip-version-check --requirement $<
@touch "$@"
endef

$(CONDA_TOOLS): $(TOOLS)/%/ready: editors/editors.mk
	$(call create-conda-environment,$(CONDA_$*))

$(TOOLS)/python/ready: editors/tests/requirements.txt
	$(create-python-environment)
