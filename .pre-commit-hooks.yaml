# Each hook runs the wheel that its `additional_dependencies` name, or else spellwright on the PATH.
- id: spellwright
  name: spellwright
  description: Check the spelling of prose, comments and strings.
  entry: spellwright check --no-user-config
  language: python
  types: [text]
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  # One process loads the dictionary once, and uses every core.
  require_serial: true
  minimum_pre_commit_version: 3.2.0

- id: spellwright-commit-msg
  name: spellwright (commit message)
  description: Check the spelling of the commit message.
  # The last argument is the message's file. In a worktree or a submodule it lies outside the
  # project, so it is read as standard input, which gets the project's settings and words.
  entry: >-
    bash -c 'exec spellwright check --no-user-config "${@:1:$#-1}"
    --stdin-name COMMIT_EDITMSG - <"${!#}"' --
  language: python
  stages: [commit-msg]
  minimum_pre_commit_version: 3.2.0
