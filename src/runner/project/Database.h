// Finds the compilation database, and lists the translation units to parse.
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
  /// Searches upward from the directory \p From, without leaving its
  /// repository. Returns an empty string if there is no database.
  static std::string search(llvm::StringRef From);

  /// \p Path is a compile_commands.json or its directory; empty to search.
  static llvm::Expected<Database> open(llvm::StringRef Path);
  /// Returns a database that gives every file the same \p Flags.
  static Database ofFlags(const std::vector<std::string> &Flags);
  /// Returns a database of the \p Jobs guessed for the project in \p Root.
  static Database ofJobs(llvm::StringRef Root, llvm::ArrayRef<Job> Jobs);
  Database(Database &&);
  ~Database();

  /// Empty unless it was read from a file.
  const std::string &path() const { return Path; }
  /// Empty if there are only flags.
  const std::string &directory() const { return Directory; }

  struct Entries {
    /// The C and C++ jobs, sorted and without duplicates.
    std::vector<Job> Jobs;
    /// The files whose command is empty.
    std::vector<std::string> WithoutCommand;
    /// The files of other languages, such as assembly and CUDA.
    std::vector<std::string> OfOtherLanguages;
  };
  Entries entries() const;
  std::vector<Job> jobs() const { return entries().Jobs; }
  /// Returns an error if the database was copied with its checkout, and still
  /// lists the files of the original.
  llvm::Error requireOwnTree(llvm::ArrayRef<Job> Listed) const;
  /// Makes a job for an unlisted file, with the most similar entry's flags.
  std::optional<Job> guessJob(llvm::StringRef File) const;

private:
  Database(std::string Path,
           std::unique_ptr<clang::tooling::CompilationDatabase> Commands);

  std::string Path;
  std::string Directory;
  std::unique_ptr<clang::tooling::CompilationDatabase> Commands;
};

} // namespace lifecycle
