name: lifecycle-tidy
description: Finds C and C++ services which do not shut down cleanly.
inputs:
  build-dir:
    description: The directory with compile_commands.json. By default it is searched for.
    default: ''
  no-build:
    description: Whether to lint the bare checkout with guessed flags, without a database.
    default: 'false'
  since:
    description: >-
      A commit, such as the base of a pull request. Only the findings that the merge base with it
      lacks fail the step. It needs a checkout with `fetch-depth: 0`.
    default: ''
  args:
    description: More arguments for the runner, one to a line.
    default: ''
  archive:
    description: >-
      The path of an archive from `./dev dist`. By default a runner of this version on PATH is
      used, or else the archive of this action's release.
    default: ''
  upload-sarif:
    description: 'Whether to upload the findings to code scanning, which needs `security-events: write`.'
    default: 'false'
  category:
    description: >-
      The category of the upload. Give each leg of a matrix, and each use of the action, its own,
      as an upload replaces the alerts of its category.
    default: lifecycle-tidy
outputs:
  sarif:
    description: The path of the SARIF report.
    value: ${{ steps.lint.outputs.sarif }}
  map:
    description: The path of the map of the shutdown, as one HTML page.
    value: ${{ steps.lint.outputs.map }}
runs:
  using: composite
  steps:
    # A cache entry cannot be changed, so each workflow, leg and set of inputs needs its own key.
    - id: use
      shell: bash
      env:
        USE: ${{ github.workflow }} ${{ toJSON(matrix) }} ${{ toJSON(inputs) }}
      run: echo "digest=$(sha256sum <<<"$USE" | cut -c -16)" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/lifecycle-tidy/cache
        key: lifecycle-tidy-${{ github.job }}-${{ steps.use.outputs.digest }}-${{ github.sha }}
        restore-keys: |
          lifecycle-tidy-${{ github.job }}-${{ steps.use.outputs.digest }}-
          lifecycle-tidy-${{ github.job }}-
    - id: lint
      shell: bash
      # Inputs go by the environment, where no shell reads them as code.
      env:
        INPUT_BUILD_DIR: ${{ inputs.build-dir }}
        INPUT_NO_BUILD: ${{ inputs.no-build }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_ARCHIVE: ${{ inputs.archive }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        GH_TOKEN: ${{ github.token }}
      run: '"$GITHUB_ACTION_PATH/hooks/github-action"'
    - if: ${{ !cancelled() && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/lifecycle-tidy/cache
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.lint.outputs.sarif != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.lint.outputs.sarif }}
        category: ${{ inputs.category }}
