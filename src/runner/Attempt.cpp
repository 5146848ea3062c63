#include "runner/Attempt.h"
#include "runner/Preamble.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

llvm::ErrorOr<llvm::vfs::Status> MissRecorder::status(const llvm::Twine &Path) {
  auto Found = ProxyFileSystem::status(Path);
  if (!Found && InProjectCode)
    Missed.push_back(Path.str());
  return Found;
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
MissRecorder::openFileForRead(const llvm::Twine &Path) {
  auto Found = ProxyFileSystem::openFileForRead(Path);
  if (Found || InProjectCode)
    (Found ? Opened : Missed).push_back(Path.str());
  return Found;
}

void useDrafts(const Drafts &Unsaved, clang::CompilerInstance &Compiler) {
  for (const auto &[Path, Text] : Unsaved)
    Compiler.getPreprocessorOpts().addRemappedFile(
        Path, llvm::MemoryBuffer::getMemBuffer(Text, Path).release());
}

void Attempt::prepare(clang::CompilerInstance &Compiler) const {
  Compiler.getFrontendOpts().SkipFunctionBodies = true;
  useDrafts(Project.Unsaved, Compiler);
  // An include directory that is missing now is never searched again.
  Files->InProjectCode = true;
  if (!Shared)
    return;
  clang::PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  Options.ImplicitPCHInclude = Shared->Path;
  Options.DisablePCHOrModuleValidation =
      clang::DisableValidationForModuleKind::PCH;
}

void Attempt::addLookUps(const Job &Work, FileHashes &Found,
                         std::vector<std::string> &Absent) const {
  const auto IsInProject = [&](StringRef Path) {
    return isUnder(Path, Project.root()) ||
           isUnder(Path, Project.buildDirectory());
  };
  for (const std::string &Missed : Files->Missed)
    if (std::string Path = absolutePath(Missed, Work.Directory);
        IsInProject(Path))
      Absent.push_back(std::move(Path));
  for (const std::string &Opened : Files->Opened) {
    const std::string Path = absolutePath(Opened, Work.Directory);
    const bool IsTemporary =
        llvm::sys::path::filename(Path).contains("lifecycle-tidy-");
    if (Found.contains(Path) || IsTemporary ||
        !(IsInProject(Path) || Path.ends_with(".cfg")))
      continue;
    if (const auto Text = llvm::MemoryBuffer::getFile(Path))
      Found[Path] = llvm::xxHash64((*Text)->getBuffer());
  }
}

} // namespace lifecycle
