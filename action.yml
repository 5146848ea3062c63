name: lifecycle-tidy
description: Finds C and C++ services which do not shut down cleanly.
inputs:
  build-dir:
    description: The directory with compile_commands.json. By default it is searched for.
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
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/lifecycle-tidy/cache
        key: lifecycle-tidy-${{ github.job }}-${{ github.sha }}
        restore-keys: lifecycle-tidy-${{ github.job }}-
    - id: lint
      shell: bash
      # Inputs go by the environment, where no shell reads them as code.
      env:
        INPUT_BUILD_DIR: ${{ inputs.build-dir }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_ARCHIVE: ${{ inputs.archive }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        GH_TOKEN: ${{ github.token }}
      run: '"$GITHUB_ACTION_PATH/hooks/github-action"'
    - if: ${{ !cancelled() && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/lifecycle-tidy/cache
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.lint.outputs.sarif != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.lint.outputs.sarif }}
        category: lifecycle-tidy
