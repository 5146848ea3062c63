// Decides which translation units a run needs, and gets their facts.
#pragma once

#include "runner/Cache.h"
#include "runner/CommandLine.h"
#include "runner/Database.h"
#include "runner/Source.h"
#include "llvm/ADT/StringSet.h"

namespace lifecycle {

class Survey {
public:
  /// Tells the user, on stderr, of each file that is left out or does not
  /// parse.
  static llvm::Expected<std::unique_ptr<Survey>> take(const Request &Asked);

  /// Whether \p File is one that the user named, or no file was named.
  bool isWanted(StringRef File) const;
  size_t failures() const;
  /// Whether some file did not parse, and that is not allowed. Beside C++, a C
  /// file that does not parse is only a warning.
  bool hasFailed() const;
  size_t cacheHits() const;

  Workspace Project;
  std::unique_ptr<Configuration> Config;
  std::vector<Source> Sources;
  std::optional<Cache> Store;

private:
  Survey(const Request &Asked, Database Commands,
         llvm::ArrayRef<std::string> Listed);

  llvm::Error run(std::vector<Job> Listed);
  llvm::Error add(std::vector<Job> Jobs, bool MaySkip);
  std::vector<Job> guessUnreadFiles(bool Headers) const;
  llvm::Error requireSomethingAnalysed() const;

  const Request &Asked;
  Database Commands;
  /// The real paths of the files that the user named.
  llvm::StringSet<> Named;
};

} // namespace lifecycle
