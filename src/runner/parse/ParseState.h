// The state of one run of Clang on a source, and the files it depended on.
#pragma once

#include "extract/Extract.h"
#include "extract/ParseLog.h"
#include "runner/parse/Parser.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lifecycle {

/// Records failed file lookups: a new file there could change what is included.
class MissRecorder : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  bool InProjectCode = false;
  std::vector<std::string> Missed;
  /// These matter only if a library's header is not found at all.
  std::vector<std::string> MissedByLibraries;
  /// Includes files that were only probed, or that configure the driver.
  std::vector<std::string> Opened;
};

struct ParseState {
  /// Makes Clang skip function bodies and use the unsaved texts.
  void prepare(clang::CompilerInstance &Compiler) const;
  /// Builds the result for a source that parsed successfully.
  ParsedUnit finish(const Job &Work);
  /// Builds the result for a source that did not parse.
  ParsedUnit fail(const Job &Work, std::string Errors);
  /// Moves the inputs to \p Done, and adds the paths that must stay absent.
  void addDependencies(const Job &Work, ParsedUnit &Done);
  /// Returns the log for tolerated errors, or null if errors fail the parse.
  ParseLog *tolerated() { return Project.ToleratesErrors ? &Log : nullptr; }
  /// Called for each token that the parser is given.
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
  /// The macros that the code tested and that are defined only under GCC.
  std::vector<std::string> MissedMacros = {};
};

void useDrafts(const Drafts &Unsaved, clang::CompilerInstance &Compiler);

} // namespace lifecycle
