#include "runner/parse/ParseState.h"
#include "facts/Archive.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

llvm::ErrorOr<llvm::vfs::Status> MissRecorder::status(const llvm::Twine &Path) {
  auto Found = ProxyFileSystem::status(Path);
  if (!Found)
    (InProjectCode ? Missed : MissedByLibraries).push_back(Path.str());
  return Found;
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
MissRecorder::openFileForRead(const llvm::Twine &Path) {
  auto Found = ProxyFileSystem::openFileForRead(Path);
  if (Found)
    Opened.push_back(Path.str());
  else
    (InProjectCode ? Missed : MissedByLibraries).push_back(Path.str());
  return Found;
}

void useDrafts(const Drafts &Unsaved, clang::CompilerInstance &Compiler) {
  for (const auto &[Path, Text] : Unsaved)
    Compiler.getPreprocessorOpts().addRemappedFile(
        Path, llvm::MemoryBuffer::getMemBuffer(Text, Path).release());
}

void ParseState::prepare(clang::CompilerInstance &Compiler) const {
  Compiler.getFrontendOpts().SkipFunctionBodies = true;
  useDrafts(Project.Unsaved, Compiler);
  // Record misses already: Clang drops a missing include directory at startup.
  Files->InProjectCode = true;
}

/// The path whose absence made the lookup of \p Missed fail. `a/../b` is not
/// found if `a` is missing, even though `b` exists.
static std::string absentPartOf(StringRef Missed, StringRef Directory) {
  while (Missed.contains("/..") &&
         llvm::sys::fs::exists(absolutePath(Missed, Directory)))
    Missed = llvm::sys::path::parent_path(Missed);
  return absolutePath(Missed, Directory);
}

ParsedUnit ParseState::finish(const Job &Work) {
  ParsedUnit Done{.Facts = writeUnit(
                      *Extracted.Facts,
                      [&](StringRef Text) { return Project.toPortable(Text); }),
                  .Functions = std::move(Extracted.Functions),
                  .FirstToleratedError = std::move(Log.FirstError)};
  addDependencies(Work, Done);
  return Done;
}

ParsedUnit ParseState::fail(const Job &Work, std::string Errors) {
  // A second attempt, with GCC's macros, may depend on other files.
  const bool LacksHeader =
      !tolerated() && !MissingHeaders.empty() && MissedMacros.empty();
  ParsedUnit Done{.Errors = std::move(Errors),
                  .FailsForLackOfHeader = LacksHeader};
  addDependencies(Work, Done);
  return Done;
}

void ParseState::addDependencies(const Job &Work, ParsedUnit &Done) {
  Done.Inputs = std::move(Inputs);
  Done.MissingHeaders = MissingHeaders;
  // Files can matter without being included.
  const auto IsInProject = [&](StringRef Path) {
    return isUnder(Path, Project.root()) ||
           isUnder(Path, Project.buildDirectory());
  };
  // The user may install a missing header anywhere on the include path.
  for (const std::string &Missed : Files->Missed)
    if (std::string Path = absentPartOf(Missed, Work.Directory);
        IsInProject(Path) || !MissingHeaders.empty())
      Done.Absent.push_back(std::move(Path));
  // A lookup fails at the header itself, or at a directory in its name.
  llvm::StringSet<> Wanted;
  for (const StringRef Header : MissingHeaders)
    Wanted.insert(llvm::sys::path::begin(Header), llvm::sys::path::end(Header));
  for (const std::string &Missed : Files->MissedByLibraries)
    if (Wanted.contains(llvm::sys::path::filename(Missed)))
      Done.Absent.push_back(absentPartOf(Missed, Work.Directory));
  for (const std::string &Opened : Files->Opened) {
    const std::string Path = absolutePath(Opened, Work.Directory);
    if (Done.Inputs.contains(Path) ||
        !(IsInProject(Path) || Path.ends_with(".cfg")))
      continue;
    if (const auto Text = llvm::MemoryBuffer::getFile(Path))
      Done.Inputs[Path] = llvm::xxHash64((*Text)->getBuffer());
  }
}

} // namespace lifecycle
