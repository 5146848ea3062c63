// One run of Clang on a source, and what it came to depend on.
#pragma once

#include "extract/Extract.h"
#include "extract/ParseLog.h"
#include "runner/parse/Parser.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <set>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lifecycle {

/// A new file at a path where none was found can change what is included.
class MissRecorder : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  bool InProjectCode = false;
  std::vector<std::string> Missed;
  /// Not all are included: some are only asked for, or configure the driver.
  std::vector<std::string> Opened;
};

struct ParseState {
  /// Has Clang skip bodies, and read the drafts.
  void prepare(clang::CompilerInstance &Compiler) const;
  /// For a source that has parsed.
  ParsedUnit finish(const Job &Work);
  /// Null if an error fails the parse.
  ParseLog *tolerated() { return Project.ToleratesErrors ? &Log : nullptr; }
  /// For each token that the parser is given.
  void logToken(const clang::Token &Next) {
    if (Project.ToleratesErrors && Files->InProjectCode && !Next.isAnnotation())
      Log.addToken(Next);
  }

  const Workspace &Project;

  llvm::IntrusiveRefCntPtr<MissRecorder> Files =
      new MissRecorder(Project.makeFileSystem());
  Extraction Extracted = {};
  FileHashes Inputs = {};
  ParseLog Log = {};

  std::vector<std::string> MissingHeaders = {};
  /// The macros that were tested, and that only GCC is given.
  std::set<std::string> MissedMacros = {};
};

void useDrafts(const Drafts &Unsaved, clang::CompilerInstance &Compiler);

} // namespace lifecycle
