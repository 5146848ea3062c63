#include "runner/guess/IncludeGraph.h"
#include "runner/parse/StandardHeaders.h"
#include "runner/project/Platforms.h"
#include "support/Paths.h"
#include "support/Threads.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

namespace path = llvm::sys::path;

/// Relative to the root. It is hidden, so no project file is found there.
constexpr llvm::StringLiteral StandInDirectory = ".lifecycle-tidy-stand-ins";

static Directives scanFile(StringRef Path) {
  const auto Text = llvm::MemoryBuffer::getFile(Path);
  return Text ? scanDirectives((*Text)->getBuffer()) : Directives();
}

IncludeGraph::IncludeGraph(const Checkout &Project, const BuildFiles &Scripts,
                           const Installed &System, unsigned Threads)
    : Project(Project), System(System),
      Maker(Project, Everywhere, Scripts, System) {
  for (const auto *List : {&Project.Files, &Project.Generated})
    for (const std::string &Path : *List)
      ByName[path::filename(Path)].push_back(Path);
  scan(Threads);
  for (const std::string &Path : Project.Files)
    if (isSourceFile(Path))
      fileAt(Path);
  // Resolving an include adds files to the end.
  for (size_t Done = 0; Done != Files.size();) {
    IncludingFile &Next = Files[Done++];
    const auto Known = Scanned.find(Next.Path);
    const Directives Own =
        Known != Scanned.end() ? std::move(Known->second) : scanFile(Next.Path);
    for (const IncludeLine &Line : Own.Includes)
      Next.Includes.push_back(resolve(Line, Next.Path));
  }
}

void IncludeGraph::scan(unsigned Threads) {
  std::vector<std::pair<StringRef, Directives *>> Wanted;
  for (const std::string &Path : Project.Files)
    if (isSourceFile(Path) || hasHeaderExtension(Path))
      Wanted.emplace_back(Path, &Scanned[Path]);
  forEachInParallel(Wanted.size(), Threads, [&](size_t I, unsigned) {
    *Wanted[I].second = scanFile(Wanted[I].first);
  });
  for (const auto &[Path, Own] : Wanted) {
    Everywhere.Defined.merge(Own->Defined);
    Everywhere.Tested.merge(Own->Tested);
    Everywhere.Exports.merge(Own->Exports);
  }
}

IncludingFile &IncludeGraph::fileAt(const std::string &Path) {
  IncludingFile *&Known = ByPath[Path];
  if (!Known) {
    Known = &Files.emplace_back(IncludingFile{Path});
    Known->IsGenerated = std::binary_search(Project.Generated.begin(),
                                            Project.Generated.end(), Path);
  }
  return *Known;
}

/// Returns the directory nearest to the includer in which the name resolves.
std::optional<std::string>
IncludeGraph::findDirectory(const IncludeLine &Line, StringRef Includer) const {
  const auto Namesakes = ByName.find(path::filename(Line.Name));
  if (Namesakes == ByName.end())
    return std::nullopt;
  // A project's own <time.h> or <sys/queue.h> is a fallback for systems that
  // lack one, and a header in another platform's folder is only for that one.
  const std::string OnSystem = System.findHeader(Line.Name);
  if (Line.IsAngled && !OnSystem.empty() && isStandardHeader(OnSystem))
    return std::nullopt;
  const auto IsForeign = [&](StringRef Path) {
    return guessPlatform(Path.drop_front(Project.Root.size())) != Platform::Any;
  };
  const auto Rank = [&](StringRef Directory) {
    const std::string Path = (Directory + "/" + Line.Name).str();
    return std::tuple(!IsForeign(Directory), Scanned.count(Path),
                      sharedDepth(Path, Includer),
                      Directory.contains("/include"),
                      -static_cast<int64_t>(Directory.size()));
  };
  // A config.h that is checked in for Visual Studio is not the one to use.
  const auto NeedsOtherPlatform = [&](StringRef Directory) {
    const auto Header = Scanned.find((Directory + "/" + Line.Name).str());
    return Header != Scanned.end() && !isUnder(Includer, Directory) &&
           ByName.count(path::filename(Line.Name).str() + ".in") &&
           llvm::any_of(Header->second.Includes, [](const IncludeLine &Next) {
             return !Next.IsConditional && isHeaderOfOtherPlatform(Next.Name);
           });
  };
  std::optional<std::string> Best;
  for (StringRef Directory : Namesakes->second)
    if (Directory != Includer && Directory.consume_back("/" + Line.Name) &&
        (OnSystem.empty() || !IsForeign(Directory)) &&
        !NeedsOtherPlatform(Directory) &&
        (!Best || Rank(Directory) > Rank(*Best)))
      Best = Directory;
  return Best;
}

ResolvedInclude IncludeGraph::makeUp(const IncludeLine &Line,
                                     StringRef Includer) {
  // A name such as "../config.h" is relative to its includer.
  const bool IsRelative = Line.Name.starts_with('.');
  const std::string Directory =
      IsRelative ? "" : absolutePath(StandInDirectory, Project.Root);
  const std::string Path = absolutePath(
      Line.Name, IsRelative ? path::parent_path(Includer) : Directory);
  if (!MadeUp.contains(Path)) {
    if (!Unavailable.insert(Path).second)
      return {Line};
    std::optional<std::string> Text = Maker.make(Line, Includer);
    if (!Text)
      return {Line};
    Scanned[Path] = scanDirectives(*Text);
    MadeUp[Path] = std::move(*Text);
  }
  return {Line, &fileAt(Path), Directory};
}

ResolvedInclude IncludeGraph::resolve(const IncludeLine &Line,
                                      StringRef Includer) {
  if (const std::string Beside =
          absolutePath(Line.Name, path::parent_path(Includer));
      !Line.IsAngled && llvm::sys::fs::is_regular_file(Beside))
    return {Line, &fileAt(Beside)};
  if (std::optional<std::string> Directory = findDirectory(Line, Includer))
    return {Line, &fileAt(absolutePath(Line.Name, *Directory)), *Directory};
  return makeUp(Line, Includer);
}

void IncludeGraph::walk(
    const IncludingFile &Source,
    llvm::function_ref<bool(const ResolvedInclude &)> Visit) {
  llvm::SmallSetVector<const IncludingFile *, 32> Reached;
  Reached.insert(&Source);
  for (size_t I = 0; I < Reached.size(); ++I)
    for (const ResolvedInclude &Next : Reached[I]->Includes)
      if (Visit(Next) && Next.File)
        Reached.insert(Next.File);
}

} // namespace lifecycle
