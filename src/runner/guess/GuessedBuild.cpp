#include "runner/guess/GuessedBuild.h"
#include "runner/guess/IncludeFlags.h"
#include "runner/project/Platforms.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

namespace path = llvm::sys::path;

static std::string findProjectRoot(llvm::ArrayRef<std::string> Named) {
  const std::string Current = absolutePath(".");
  std::string Start = Named.empty() ? Current : absolutePath(Named.front());
  if (!llvm::sys::fs::is_directory(Start))
    Start = path::parent_path(Start).str();
  if (const StringRef Repository = repositoryAround(Start); !Repository.empty())
    return Repository.str();
  const auto HoldsAll = [&](StringRef Directory) {
    return llvm::all_of(Named, [&](StringRef Path) {
      return isUnder(absolutePath(Path), Directory);
    });
  };
  // A single named directory is the project, whatever the current directory is.
  const bool IsOneDirectory =
      Named.size() == 1 && llvm::sys::fs::is_directory(Named.front());
  return !IsOneDirectory && HoldsAll(Current) ? Current : Start;
}

static bool isForOtherPlatform(const IncludingFile &Source, StringRef Root,
                               const Installed &System) {
  bool NeedsForeignHeader = false;
  IncludeGraph::walk(Source, [&](const ResolvedInclude &Next) {
    NeedsForeignHeader |= !Next.Line.IsConditional && !Next.File &&
                          Next.Line.IsAngled &&
                          isHeaderOfOtherPlatform(Next.Line.Name) &&
                          System.findHeader(Next.Line.Name).empty();
    return !Next.Line.IsConditional;
  });
  return NeedsForeignHeader ||
         guessPlatform(StringRef(Source.Path).drop_front(Root.size())) ==
             Platform::Other;
}

llvm::Expected<GuessedBuild> guessBuild(llvm::ArrayRef<std::string> Named,
                                        unsigned Threads) {
  llvm::Expected<Checkout> Project = Checkout::read(findProjectRoot(Named));
  if (!Project)
    return Project.takeError();
  const Installed System;
  const BuildFiles Scripts(*Project, System);
  IncludeGraph Graph(*Project, Scripts, System, Threads);

  GuessedBuild Build{Project->Root, {}, {}, {}, std::move(Graph.MadeUp)};
  std::vector<const IncludingFile *> Sources;
  llvm::DenseSet<const IncludingFile *> Included;
  for (const IncludingFile &Next : Graph.files()) {
    for (const ResolvedInclude &Line : Next.Includes)
      Included.insert(Line.File);
    if (!isSourceFile(Next.Path) ||
        !std::binary_search(Project->Files.begin(), Project->Files.end(),
                            Next.Path))
      continue;
    // A link to another of the sources would define everything twice.
    if (llvm::sys::fs::is_symlink_file(Next.Path) &&
        isUnder(realPath(Next.Path), realPath(Build.Root)))
      continue;
    if (isForOtherPlatform(Next, Build.Root, System))
      Build.OfOtherPlatforms.push_back(Next.Path);
    else
      Sources.push_back(&Next);
  }

  const IncludeFlags Search(Sources, Scripts, System);
  const bool HasConfiguration =
      llvm::any_of(Graph.files(), [](const IncludingFile &Next) {
        return path::filename(Next.Path) == "config.h";
      });
  for (const IncludingFile *Source : Sources) {
    // Qt's headers require position-independent code.
    Job Work{Source->Path, Build.Root, {"clang", "-fPIC", "-D_GNU_SOURCE"}};
    if (HasConfiguration)
      Work.Flags.emplace_back("-DHAVE_CONFIG_H");
    llvm::append_range(Work.Flags, Scripts.flagsFor(Source->Path));
    llvm::append_range(Work.Flags, Search.flagsFor(*Source));
    (Included.contains(Source) ? Build.OfIncludedSources : Build.Jobs)
        .push_back(std::move(Work));
  }
  return Build;
}

} // namespace lifecycle
