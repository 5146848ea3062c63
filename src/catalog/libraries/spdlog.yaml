version: 1
library: spdlog
headers: [spdlog/spdlog.h]
packages: [spdlog]
namespaces: [spdlog]
prefixes: ["spdlog::"]

resources:
  # It need not be closed, but after a close the free functions use a null
  # logger.
  - name: default logger
    kind: client
    calls:
      - {names: [log, trace, debug, info, warn, error, critical, default_logger,
                 default_logger_raw],
         means: read, handle: implicit}
      - {names: [shutdown, drop_all], does: [close], handle: implicit}

signal-unsafe: [log, trace, debug, info, warn, error, critical, get, default_logger, shutdown,
                drop_all, "logger::log", "logger::trace", "logger::debug", "logger::info",
                "logger::warn", "logger::error", "logger::critical", "logger::flush"]
