// Finds the compilation database, and says what there is to parse.
#pragma once

#include "runner/parse/Job.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <optional>

namespace clang::tooling {
class CompilationDatabase;
} // namespace clang::tooling

namespace lifecycle {

class Database {
public:
  /// Goes up from the directory \p From, but not out of its repository. Empty
  /// if there is none.
  static std::string search(llvm::StringRef From);

  /// \p Path is a compile_commands.json or its directory; empty to search.
  static llvm::Expected<Database> open(llvm::StringRef Path);
  /// The same \p Flags for whichever file is asked for.
  static Database ofFlags(const std::vector<std::string> &Flags);
  /// For \p Jobs that were guessed for the project in \p Root.
  static Database ofJobs(llvm::StringRef Root, llvm::ArrayRef<Job> Jobs);
  Database(Database &&);
  ~Database();

  /// Empty unless it was read from a file.
  const std::string &path() const { return Path; }
  /// Empty if there are only flags.
  const std::string &directory() const { return Directory; }

  struct Entries {
    /// Those for C and C++, sorted, each once.
    std::vector<Job> Jobs;
    /// The files whose command is empty.
    std::vector<std::string> WithoutCommand;
    /// The files of other languages, such as assembly and CUDA.
    std::vector<std::string> OfOtherLanguages;
  };
  Entries entries() const;
  std::vector<Job> jobs() const { return entries().Jobs; }
  /// An error if it was copied, with its checkout, and still lists the
  /// original.
  llvm::Error requireOwnTree(llvm::ArrayRef<Job> Listed) const;
  /// For a file that it does not list, with the flags of the likeliest entry.
  std::optional<Job> guessJob(llvm::StringRef File) const;

private:
  Database(std::string Path,
           std::unique_ptr<clang::tooling::CompilationDatabase> Commands);

  std::string Path;
  std::string Directory;
  std::unique_ptr<clang::tooling::CompilationDatabase> Commands;
};

} // namespace lifecycle
