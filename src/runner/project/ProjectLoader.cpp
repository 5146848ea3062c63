#include "runner/project/ProjectLoader.h"
#include "runner/Messages.h"
#include "runner/project/Flags.h"
#include "runner/project/ParseScheduler.h"
#include "runner/project/Platforms.h"
#include "runner/project/Unity.h"
#include "support/Failure.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace fs = llvm::sys::fs;

namespace lifecycle {

/// With flags instead of a database, a directory expands to the sources in it.
static std::vector<std::string> findNamedFiles(const Request &Asked) {
  std::vector<std::string> Files;
  for (const std::string &Path : Asked.Files) {
    if (!fs::is_directory(Path)) {
      Files.push_back(absolutePath(Path));
      continue;
    }
    std::error_code Failed;
    for (fs::recursive_directory_iterator
             Entry(Path, Failed, /*follow_symlinks=*/false),
         End;
         Asked.Flags && Entry != End && !Failed; Entry.increment(Failed))
      if (isSourceFile(Entry->path()))
        Files.push_back(absolutePath(Entry->path()));
  }
  llvm::sort(Files);
  return Files;
}

ProjectLoader::ProjectLoader(const Request &Asked, Database Commands,
                             llvm::ArrayRef<std::string> Listed,
                             llvm::raw_ostream &Log)
    : Project(Commands.directory(), Listed), Asked(Asked), Log(Log),
      Commands(std::move(Commands)), Compilers(Asked.TrustedDrivers) {
  const uint64_t CacheSize = uint64_t{Asked.CacheMebibytes} << 20U;
  if (!Asked.CacheDirectory.empty())
    Store.emplace(absolutePath(Asked.CacheDirectory), CacheSize, Project);
  else if (!Asked.NoCache && !Asked.Flags)
    Store.emplace(absolutePath(DefaultCacheName, Project.buildDirectory()),
                  CacheSize, Project);
  for (const std::string &Glob : Asked.Excluded)
    Excluded.add(Glob, Glob.starts_with("./") || Glob.starts_with("../")
                           ? spellFrom(Project.root(), absolutePath("."))
                           : Project.root());
  for (const std::string &Path : Asked.Files)
    Named.insert(realPath(Path));
}

llvm::Expected<std::unique_ptr<ProjectLoader>>
ProjectLoader::load(const Request &Asked, llvm::raw_ostream &Log,
                    Drafts Unsaved) {
  return load(Asked, Log, std::move(Unsaved), nullptr);
}

llvm::Expected<std::unique_ptr<ProjectLoader>>
ProjectLoader::revise(Drafts Unsaved) const {
  return load(Asked, llvm::nulls(), std::move(Unsaved), this);
}

llvm::Expected<std::unique_ptr<ProjectLoader>>
ProjectLoader::load(const Request &Asked, llvm::raw_ostream &Log,
                    Drafts Unsaved, const ProjectLoader *Earlier) {
  for (const std::string &Path : Asked.Files)
    if (!fs::exists(Path))
      return failure(Path + " does not exist");
  GuessedBuild Guessed;
  if (Asked.NoBuild)
    if (llvm::Error Problem =
            guessBuild(Asked.Files, Asked.Threads).moveInto(Guessed))
      return Problem;
  llvm::Expected<Database> Commands =
      Asked.NoBuild ? Database::ofJobs(Guessed.Root, Guessed.Jobs)
      : Asked.Flags ? Database::ofFlags(*Asked.Flags)
                    : Database::open(Asked.DatabasePath);
  if (!Commands)
    return Commands.takeError();
  if (!Commands->path().empty() && Asked.DatabasePath.empty())
    tell(Log) << "using " << Commands->path() << '\n';
  Database::Entries Entries = Commands->entries();
  if (llvm::Error Problem = Commands->requireOwnTree(Entries.Jobs))
    return Problem;

  std::vector<std::string> NamedFiles = findNamedFiles(Asked);
  std::vector<std::string> Listed =
      Asked.Flags ? NamedFiles : std::vector<std::string>();
  for (const Job &Next : Entries.Jobs) {
    Listed.push_back(Next.File);
    llvm::append_range(Listed, membersOfUnity(Next.File));
  }
  std::unique_ptr<ProjectLoader> Made(
      new ProjectLoader(Asked, std::move(*Commands), Listed, Log));
  Made->Project.Unsaved = std::move(Unsaved);
  Made->Project.StandIns = std::move(Guessed.StandIns);
  Made->Project.ToleratesErrors = Asked.NoBuild;
  Made->NamedFiles = std::move(NamedFiles);
  Made->Earlier = Earlier;
  if (llvm::Error Problem = Made->run(std::move(Entries), std::move(Guessed)))
    return Problem;
  return Made;
}

void ProjectLoader::skip(const std::string &File, std::string Why) {
  warn(Log) << "skipping " << File << ", which " << Why << '\n';
  Skipped[File] = std::move(Why);
}

llvm::Error ProjectLoader::run(Database::Entries Entries,
                               GuessedBuild Guessed) {
  std::vector<Job> &Listed = Entries.Jobs;
  if (llvm::Error Problem =
          Configuration::load(Asked.Checks, Asked.ConfigFile, Project.Unsaved)
              .moveInto(Config))
    return Problem;
  if (Listed.empty() && Asked.NoBuild && NamedFiles.empty())
    return failure("nothing was analysed: " + Guessed.Root +
                   " holds no C or C++ source for this platform that Git does "
                   "not ignore");
  if (Listed.empty() && !Commands.path().empty())
    return failure("nothing was analysed: " + Commands.path() +
                   " lists no C or C++ file; configure the project again");

  for (const std::string &File : Entries.OfOtherLanguages)
    skip(File, "is not C or C++");
  for (const std::string &File : Entries.WithoutCommand) {
    Gone += isReported(File);
    skip(File, "has an empty command in the database");
  }

  std::vector<Job> Present;
  for (size_t I = 0; I < Listed.size(); ++I) {
    if (Asked.OnlyShard &&
        I % Asked.OnlyShard->Count != Asked.OnlyShard->Index - 1)
      continue;
    const std::string &File = Listed[I].File;
    if (fs::exists(File)) {
      Present.push_back(std::move(Listed[I]));
    } else if (isReported(File) && !Project.mayBeGenerated(File)) {
      ++Gone;
      skip(File,
           "does not exist; if it has moved, configure the project again");
    } else {
      skip(File, "does not exist; if the build generates it, build first");
    }
  }
  // Parse the listed sources first, to learn which files they include.
  if (llvm::Error Problem = add(std::move(Present), /*MaySkip=*/false))
    return Problem;
  OfOtherPlatforms += Guessed.OfOtherPlatforms.size();
  dropOtherPlatforms(0, [](StringRef Path) {
    return guessPlatform(Path) == Platform::MaybeOther;
  });
  if (llvm::Error Problem =
          addUnreadIncludedSources(std::move(Guessed.OfIncludedSources)))
    return Problem;
  // With --no-build, every source has been parsed or skipped by now.
  if (Asked.NoBuild)
    std::erase_if(NamedFiles, isSourceFile);
  const bool MaySkip = Asked.AllowUnlisted && !Asked.Flags;
  for (const bool Headers : {false, true})
    if (llvm::Error Problem = add(guessUnreadFiles(Headers), MaySkip))
      return Problem;
  if (Asked.NoBuild)
    Read.emplace(Sources, [&](StringRef File) { return isReported(File); });
  return requireSomethingAnalysed();
}

/// Excluded and generated code uses the project's configuration, not its own.
llvm::Error ProjectLoader::configure(llvm::MutableArrayRef<Source> Added) {
  std::map<std::string, std::string> Problems;
  for (Source &Next : Added) {
    std::vector<std::string> Members = membersOfUnity(Next.Work.File);
    Members.push_back(Next.Work.File);
    const auto Lead = llvm::find_if(
        Members, [&](StringRef File) { return isReported(File); });
    if (Lead == Members.end())
      continue;
    Next.Lead = *Lead;
    if (llvm::Error Problem = Config->profileFor(Next.Lead).takeError())
      Problems.emplace(Next.Lead, llvm::toString(std::move(Problem)));
  }
  // Only now are all the exclusions known.
  for (const auto &[File, Problem] : Problems)
    if (isReported(File))
      return failure(Problem);
  for (Source &Next : Added)
    if (!Next.Lead.empty() && !isReported(Next.Lead))
      Next.Lead.clear();

  const auto FirstOwn =
      llvm::find_if(Sources, [](const Source &S) { return !S.Lead.empty(); });
  for (Source &Next : Added) {
    llvm::Expected<const Profile &> Chosen = Config->profileFor(
        !Next.Lead.empty()          ? Next.Lead
        : FirstOwn != Sources.end() ? FirstOwn->Lead
                                    : Project.root() + "/.clang-tidy");
    if (!Chosen)
      return Chosen.takeError();
    Next.Configured = &*Chosen;
    std::vector<std::string> &Flags = Next.Work.Flags;
    for (const auto *Before : {&Asked.FlagsBefore, &Chosen->FlagsBefore})
      Flags.insert(Flags.begin() + 1, Before->begin(), Before->end());
    for (const auto *After : {&Asked.FlagsAfter, &Chosen->FlagsAfter})
      llvm::append_range(Flags, *After);
    if (llvm::Error Problem = Compilers.complete(Next.Work))
      return Problem;
  }
  return llvm::Error::success();
}

void ProjectLoader::reuseFacts(llvm::MutableArrayRef<Source> Added) const {
  std::map<Job, const Source *> Known;
  for (const Source &Old : Earlier->Sources)
    if (!Old.readsAny(Project.Unsaved))
      Known[Old.Work] = &Old;
  for (Source &Next : Added) {
    if (const auto Old = Known.find(Next.Work); Old != Known.end()) {
      Next.Parsed = Old->second->Parsed;
      Next.FromCache = true;
    }
  }
}

llvm::Error ProjectLoader::add(std::vector<Job> Jobs, bool MaySkip) {
  const size_t First = Sources.size();
  for (Job &Next : Jobs)
    Sources.push_back({std::move(Next)});
  const auto Added = llvm::MutableArrayRef<Source>(Sources).drop_front(First);
  if (llvm::Error Problem = configure(Added))
    return Problem;
  if (!Sources.empty() && !Asked.OnlyShard && Asked.Explain.empty())
    if (llvm::Error Problem = requireSomeCheck())
      return Problem;

  if (Asked.VerifyConfig)
    return llvm::Error::success();

  if (Earlier)
    reuseFacts(Added);
  if (llvm::Error Unstored =
          gatherFacts(Added, Project, Store ? &*Store : nullptr, Asked.Threads,
                      Asked.Observer)) {
    const std::string Problem =
        "cannot write the cache: " + llvm::toString(std::move(Unstored)) +
        "; choose another place with --cache-dir";
    if (Asked.OnlyShard)
      return failure(Problem);
    warn(Log) << Problem << '\n';
  }
  // A header may need what its includers declare first.
  const auto IsSkipped = [&](const Source &S) {
    return MaySkip && !S.Parsed.Errors.empty() &&
           (!isSourceFile(S.Work.File) || !isReported(S.Work.File) ||
            llvm::any_of(S.Parsed.MissingHeaders, isHeaderOfOtherPlatform));
  };
  for (const Source &Next : Added) {
    if (IsSkipped(Next))
      skip(Next.Work.File, "is not in the database and did not parse");
    else if (!Next.Parsed.Errors.empty())
      warn(Log) << Next.Work.File << " did not parse:\n";
    Log << Next.Parsed.Errors;
  }
  Sources.erase(
      std::remove_if(Sources.begin() + First, Sources.end(), IsSkipped),
      Sources.end());
  return llvm::Error::success();
}

/// Removes the sources from index \p First on that have errors and whose path,
/// relative to the root, is accepted by \p MayBeOther.
void ProjectLoader::dropOtherPlatforms(
    size_t First, llvm::function_ref<bool(StringRef Path)> MayBeOther) {
  const auto IsOther = [&](const Source &S) {
    return !S.Parsed.FirstToleratedError.empty() &&
           MayBeOther(StringRef(S.Work.File).substr(Project.root().size()));
  };
  const auto Rest =
      std::remove_if(Sources.begin() + First, Sources.end(), IsOther);
  OfOtherPlatforms += Sources.end() - Rest;
  Sources.erase(Rest, Sources.end());
}

/// A source that is included under a false condition, and does not parse by
/// itself, is taken to be for another platform.
llvm::Error ProjectLoader::addUnreadIncludedSources(std::vector<Job> Jobs) {
  if (Jobs.empty() || Asked.OnlyShard)
    return llvm::Error::success();
  const llvm::StringSet<> Files = findReadFiles();
  std::erase_if(Jobs, [&](const Job &Next) {
    return Files.contains(realPath(Next.File));
  });
  const size_t First = Sources.size();
  if (llvm::Error Problem = add(std::move(Jobs), /*MaySkip=*/false))
    return Problem;
  dropOtherPlatforms(First, [](StringRef) { return true; });
  return llvm::Error::success();
}

/// Returns the real paths of the sources and of all that they include.
llvm::StringSet<> ProjectLoader::findReadFiles() const {
  llvm::StringSet<> Spelt;
  llvm::StringSet<> Files;
  for (const Source &Next : Sources) {
    if (Spelt.insert(Next.Work.File).second)
      Files.insert(realPath(Next.Work.File));
    for (const auto &Input : Next.Parsed.Inputs)
      if (Spelt.insert(Input.first).second)
        Files.insert(realPath(Input.first));
  }
  return Files;
}

std::vector<Job> ProjectLoader::guessUnreadFiles(bool Headers) {
  if (NamedFiles.empty())
    return {};
  llvm::StringSet<> Files = findReadFiles();
  std::vector<Job> Guesses;
  for (const std::string &File : NamedFiles) {
    if (isSourceFile(File) == Headers || !Files.insert(realPath(File)).second)
      continue;
    if (std::optional<Job> Guess = Commands.guessJob(File))
      Guesses.push_back(std::move(*Guess));
    else
      skip(File, "is not C or C++");
  }
  return Guesses;
}

size_t ProjectLoader::cacheHits() const {
  return llvm::count_if(Sources, [](const Source &S) { return S.FromCache; });
}

} // namespace lifecycle
