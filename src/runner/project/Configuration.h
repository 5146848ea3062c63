// Applies .clang-tidy files and NOLINT comments, using clang-tidy's own code.
#pragma once

#include "findings/Finding.h"
#include "program/Settings.h"
#include "report/Identity.h"
#include "support/Drafts.h"
#include "support/Exclusions.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/Support/Error.h"
#include <map>
#include <memory>
#include <set>

namespace clang {

namespace tidy {
class ClangTidyContext;
} // namespace tidy
} // namespace clang

namespace lifecycle {

/// The configuration of the sources in one directory.
struct Profile {
  /// Directories with the same options share these.
  const Settings *Options = nullptr;

  bool EnablesAnyCheck = false;
  /// Whether a check would be enabled even if the checks were off by default.
  bool NamesAnyCheck = false;
  std::vector<std::string> FlagsBefore;
  std::vector<std::string> FlagsAfter;
};

class Configuration {
public:
  enum Verdict : uint8_t { Filtered, Suppressed, Warning, Error };

  /// \p Checks is appended to the Checks of every configuration. \p File, if
  /// not empty, is used in place of the .clang-tidy files.
  static llvm::Expected<std::unique_ptr<Configuration>>
  load(StringRef Checks, StringRef File, const Drafts &Unsaved);
  ~Configuration();

  llvm::Expected<const Profile &> profileFor(StringRef Source);
  /// Whether any profile loaded so far excludes \p File.
  bool excludes(StringRef File) const;
  /// Returns the entries of the baselines named by the profiles loaded so far.
  llvm::Expected<std::vector<Identity>> loadBaselines() const;
  bool namesBaseline() const { return !Baselines.empty(); }

  /// Returns how clang-tidy would treat \p Found when it lints \p Source.
  llvm::Expected<Verdict> judge(const Finding &Found, StringRef Source);

private:
  Configuration();

  std::unique_ptr<clang::tidy::ClangTidyContext> Tidy;
  struct Filter;
  std::unique_ptr<Filter> Diagnostics;
  /// Recorded here, since clang-tidy ignores a config file that it cannot read.
  std::string FirstProblem;
  llvm::StringMap<Profile> Profiles;
  /// Keyed by the directory that sets the option, and by the option's value.
  std::map<std::pair<std::string, std::string>, Exclusions> Excluded;
  std::set<std::string> Baselines;
  std::map<std::vector<std::string>, std::unique_ptr<Settings>> Distinct;
};

} // namespace lifecycle
