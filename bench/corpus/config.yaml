Checks: '-*,lifecycle-*'
