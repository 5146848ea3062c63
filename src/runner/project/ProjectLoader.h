// Decides which translation units a run needs, and gets their facts.
#pragma once

#include "runner/Request.h"
#include "runner/cache/Cache.h"
#include "runner/guess/GuessedBuild.h"
#include "runner/project/Database.h"
#include "runner/project/Drivers.h"
#include "runner/project/ShareRead.h"
#include "llvm/ADT/StringSet.h"

namespace lifecycle {

class ProjectLoader {
public:
  /// Tells \p Log of each file that is left out or does not parse.
  static llvm::Expected<std::unique_ptr<ProjectLoader>>
  load(const Request &Asked, llvm::raw_ostream &Log, Drafts Unsaved = {});
  /// The same project, if its files held these texts. It tells nobody anything.
  llvm::Expected<std::unique_ptr<ProjectLoader>> revise(Drafts Unsaved) const;

  /// Whether \p File is, or lies in, a path that the user named, if any was.
  bool isWanted(StringRef File) const;
  /// Whether it, or one of its notes, is in such a file.
  bool isWanted(const Finding &Found) const;
  /// Whether \p File is neither the build's nor excluded.
  bool isReported(StringRef File) const;
  /// Whether \p File is part of a test, an example or a benchmark.
  bool isAuxiliary(StringRef File) const;
  /// Whether the run is about nothing else, and so has to take them seriously.
  bool asksForAuxiliaryCode() const;
  bool showsPedantic() const { return Asked.Pedantic; }
  size_t failures() const;
  /// Whether some file did not parse or is gone, and that is not allowed, or
  /// too little could be read without the build.
  bool hasFailed() const;
  /// The project's own sources for which the configuration enables no check.
  size_t unchecked() const;
  size_t cacheHits() const;

  Workspace Project;
  std::unique_ptr<Configuration> Config;
  std::vector<Source> Sources;
  std::optional<Cache> Store;
  /// The files that were to be read and are no source, each with the reason.
  std::map<std::string, std::string> Skipped;
  /// How many of those are hand-written sources that do not exist any more, or
  /// have no command.
  size_t Gone = 0;
  /// These two are for --no-build.
  std::optional<ShareRead> Read;
  size_t OfOtherPlatforms = 0;

private:
  ProjectLoader(const Request &Asked, Database Commands,
                llvm::ArrayRef<std::string> Listed, llvm::raw_ostream &Log);

  static llvm::Expected<std::unique_ptr<ProjectLoader>>
  load(const Request &Asked, llvm::raw_ostream &Log, Drafts Unsaved,
       const ProjectLoader *Earlier);
  llvm::Error run(Database::Entries Entries, GuessedBuild Guessed);
  void skip(const std::string &File, std::string Why);
  llvm::Error configure(llvm::MutableArrayRef<Source> Added);
  void reuseFacts(llvm::MutableArrayRef<Source> Added) const;
  llvm::Error add(std::vector<Job> Jobs, bool MaySkip);
  llvm::Error addUnreadIncludedSources(std::vector<Job> Jobs);
  void dropOtherPlatforms(size_t First,
                          llvm::function_ref<bool(StringRef Path)> MayBeOther);
  llvm::StringSet<> findReadFiles() const;
  std::vector<Job> guessUnreadFiles(bool Headers);
  llvm::Error requireSomeCheck();
  llvm::Error requireSomethingAnalysed() const;

  const Request &Asked;
  llvm::raw_ostream &Log;
  Database Commands;
  Drivers Compilers;
  Exclusions Excluded;
  /// The files that the user named; with flags, those in named directories too.
  std::vector<std::string> NamedFiles;
  /// The real paths of the files and directories that the user named.
  llvm::StringSet<> Named;
  const ProjectLoader *Earlier = nullptr;
};

} // namespace lifecycle
