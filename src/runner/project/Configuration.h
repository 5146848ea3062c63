// What the .clang-tidy files and NOLINT comments say, by clang-tidy's own code.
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

/// What holds for the sources of one directory.
struct Profile {
  /// Directories with the same options share these.
  const Settings *Options = nullptr;

  bool EnablesAnyCheck = false;
  /// It would do so even if the checks were not on by default.
  bool NamesAnyCheck = false;
  std::vector<std::string> FlagsBefore;
  std::vector<std::string> FlagsAfter;
};

class Configuration {
public:
  enum Verdict : uint8_t { Filtered, Suppressed, Warning, Error };

  /// \p Checks is added to every configuration's. \p File, if not empty, is
  /// used in place of the .clang-tidy files.
  static llvm::Expected<std::unique_ptr<Configuration>>
  load(StringRef Checks, StringRef File, const Drafts &Unsaved);
  ~Configuration();

  llvm::Expected<const Profile &> profileFor(StringRef Source);
  /// Whether any of the profiles so far excludes \p File.
  bool excludes(StringRef File) const;
  /// The entries of the baselines that the profiles so far name.
  llvm::Expected<std::vector<Identity>> loadBaselines() const;
  bool namesBaseline() const { return !Baselines.empty(); }

  /// What clang-tidy would make of \p Found as it lints \p Source.
  llvm::Expected<Verdict> judge(const Finding &Found, StringRef Source);

private:
  Configuration();

  std::unique_ptr<clang::tidy::ClangTidyContext> Tidy;
  struct Filter;
  std::unique_ptr<Filter> Diagnostics;
  /// clang-tidy itself goes on without a file that it cannot read.
  std::string FirstProblem;
  llvm::StringMap<Profile> Profiles;
  /// By the directory that gives the option, and its value.
  std::map<std::pair<std::string, std::string>, Exclusions> Excluded;
  std::set<std::string> Baselines;
  std::map<std::vector<std::string>, std::unique_ptr<Settings>> Distinct;
};

} // namespace lifecycle
