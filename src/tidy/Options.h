// The lifecycle.* options, as they stand in a .clang-tidy.
#pragma once

#include "program/Settings.h"
#include "support/Exclusions.h"
#include "llvm/Support/Error.h"
#include <array>

namespace lifecycle {

inline constexpr llvm::StringLiteral OptionScope = "lifecycle";

struct OptionValues {
  std::string BootstrapMethods;
  std::string ShutdownMethods;
  std::string HookFunctions;
  std::string Catalogs;
  std::string IgnoredClasses;
  std::string Exclude;
  std::string Baseline;
  std::string StrictMode = "false";
  std::string Pedantic = "false";

  /// Calls \p Visit with each option's name and value.
  template <typename Visitor> void forEach(Visitor Visit) {
    Visit("BootstrapMethods", BootstrapMethods);
    Visit("ShutdownMethods", ShutdownMethods);
    Visit("HookFunctions", HookFunctions);
    Visit("Catalogs", Catalogs);
    Visit("IgnoredClasses", IgnoredClasses);
    Visit("Exclude", Exclude);
    Visit("Baseline", Baseline);
    Visit("StrictMode", StrictMode);
    Visit("Pedantic", Pedantic);
  }
};

/// Returns an error if the CheckOptions key \p Key looks meant for these checks
/// but is not one of their options.
llvm::Error checkOptionName(StringRef Key);

/// Returns the files that \p Values, the options of \p Source, exclude.
Exclusions findExclusions(const OptionValues &Values, StringRef Source);

/// Returns the absolute path of the baseline in \p Values, or "" if none.
std::string findBaseline(const OptionValues &Values, StringRef Source);

/// Relative catalog paths start from \p CatalogBase. An error names the option.
llvm::Expected<std::unique_ptr<Settings>>
makeSettings(const OptionValues &Values, StringRef CatalogBase);

/// Like makeSettings(), but parses again only if an option or the text of a
/// catalog has changed. Thread-safe.
llvm::Expected<std::shared_ptr<const Settings>>
sharedSettings(const OptionValues &Values, StringRef CatalogBase);

} // namespace lifecycle
