#include "runner/Survey.h"
#include "runner/Flags.h"
#include "runner/Gather.h"
#include "runner/Messages.h"
#include "support/Failure.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace fs = llvm::sys::fs;

namespace lifecycle {

static std::string realPath(StringRef File) {
  llvm::SmallString<256> Real;
  return fs::real_path(File, Real) ? File.str() : std::string(Real);
}

static bool isHeader(StringRef File) {
  return !llvm::sys::path::extension(File).lower().starts_with(".c");
}

Survey::Survey(const Request &Asked, Database Commands,
               llvm::ArrayRef<std::string> Listed)
    : Project(Commands.directory(), Listed), Asked(Asked),
      Commands(std::move(Commands)) {
  if (!Asked.CacheDirectory.empty())
    Store.emplace(absolutePath(Asked.CacheDirectory), Project);
  else if (!Asked.NoCache && !Asked.Flags)
    Store.emplace(absolutePath(DefaultCacheName, Project.buildDirectory()),
                  Project);
}

llvm::Expected<std::unique_ptr<Survey>> Survey::take(const Request &Asked) {
  for (const std::string &File : Asked.Files)
    if (!fs::is_regular_file(File))
      return failure(File + (fs::is_directory(File)
                                 ? " is a directory; name files, or name a "
                                   "build directory with -p"
                                 : " does not exist"));
  llvm::Expected<Database> Commands = Asked.Flags
                                          ? Database::ofFlags(*Asked.Flags)
                                          : Database::open(Asked.DatabasePath);
  if (!Commands)
    return Commands.takeError();
  if (!Asked.Flags && Asked.DatabasePath.empty())
    tell() << "using " << Commands->path() << '\n';

  std::vector<Job> Jobs = Commands->jobs();
  std::vector<std::string> Listed;
  for (const Job &Next : Jobs)
    Listed.push_back(Next.File);
  for (const std::string &File :
       Asked.Flags ? Asked.Files : std::vector<std::string>())
    Listed.push_back(absolutePath(File));
  std::unique_ptr<Survey> Made(new Survey(Asked, std::move(*Commands), Listed));
  if (llvm::Error Problem = Made->run(std::move(Jobs)))
    return Problem;
  return Made;
}

llvm::Error Survey::run(std::vector<Job> Listed) {
  if (llvm::Error Problem =
          Configuration::load(Asked.Checks, Asked.ConfigFile).moveInto(Config))
    return Problem;
  for (const std::string &File : Asked.Files)
    Named.insert(realPath(File));
  if (Listed.empty() && !Asked.Flags)
    return failure("nothing was analysed: " + Commands.path() +
                   " lists no C or C++ file; configure the project again");

  std::vector<Job> Present;
  for (size_t I = 0; I < Listed.size(); ++I) {
    if (Asked.OnlyShard &&
        I % Asked.OnlyShard->Count != Asked.OnlyShard->Index - 1)
      continue;
    if (fs::exists(Listed[I].File))
      Present.push_back(std::move(Listed[I]));
    else
      warn()
          << "skipping " << Listed[I].File
          << ", which does not exist; if the build generates it, build first\n";
  }
  // Only once the sources are parsed is it known what they include.
  if (llvm::Error Problem = add(std::move(Present), /*MaySkip=*/false))
    return Problem;
  const bool MaySkip = Asked.AllowUnlisted && !Asked.Flags;
  for (const bool Headers : {false, true})
    if (llvm::Error Problem = add(guessUnreadFiles(Headers), MaySkip))
      return Problem;
  return requireSomethingAnalysed();
}

llvm::Error Survey::add(std::vector<Job> Jobs, bool MaySkip) {
  const size_t First = Sources.size();
  for (Job &Next : Jobs) {
    llvm::Expected<const Profile &> Configured = Config->profileFor(Next.File);
    if (!Configured)
      return Configured.takeError();
    Next.Flags.insert(Next.Flags.begin() + 1, Configured->FlagsBefore.begin(),
                      Configured->FlagsBefore.end());
    llvm::append_range(Next.Flags, Configured->FlagsAfter);
    Sources.push_back({std::move(Next), &*Configured});
  }
  if (!Sources.empty() && !Asked.OnlyShard && Asked.Explain.empty() &&
      llvm::none_of(Sources, [](const Source &S) {
        return S.Configured->EnablesAnyCheck;
      }))
    return failure("nothing was analysed: the configuration enables no check; "
                   "add 'lifecycle-*' to Checks in .clang-tidy, or pass "
                   "--checks='lifecycle-*'");

  if (Asked.VerifyConfig)
    return llvm::Error::success();

  const auto Added = llvm::MutableArrayRef<Source>(Sources).drop_front(First);
  if (llvm::Error Unstored = gatherFacts(
          Added, Project, Store ? &*Store : nullptr, Asked.Threads)) {
    const std::string Problem =
        "cannot write the cache: " + llvm::toString(std::move(Unstored)) +
        "; choose another place with --cache-dir";
    if (Asked.OnlyShard)
      return failure(Problem);
    warn() << Problem << '\n';
  }
  const auto HasErrors = [](const Source &S) {
    return !S.Parsed.Errors.empty();
  };
  for (const Source &Next : Added)
    if (HasErrors(Next))
      warn() << (MaySkip ? "skipping " : "") << Next.Work.File
             << (MaySkip ? ", which is not in the database and" : "")
             << " did not parse:\n"
             << Next.Parsed.Errors;
  // Such as a C header, or a source for another platform.
  if (MaySkip)
    Sources.erase(
        std::remove_if(Sources.begin() + First, Sources.end(), HasErrors),
        Sources.end());
  return llvm::Error::success();
}

std::vector<Job> Survey::guessUnreadFiles(bool Headers) const {
  if (Named.empty())
    return {};
  llvm::StringSet<> Spelt;
  llvm::StringSet<> Read;
  for (const Source &Next : Sources) {
    Read.insert(realPath(Next.Work.File));
    for (const auto &Input : Next.Parsed.Inputs)
      if (Spelt.insert(Input.first).second)
        Read.insert(realPath(Input.first));
  }
  std::vector<Job> Guesses;
  for (const std::string &File : Asked.Files) {
    if (isHeader(File) != Headers || !Read.insert(realPath(File)).second)
      continue;
    if (std::optional<Job> Guess = Commands.guessJob(absolutePath(File)))
      Guesses.push_back(std::move(*Guess));
    else
      warn() << "skipping " << File << ", which is not C or C++\n";
  }
  return Guesses;
}

llvm::Error Survey::requireSomethingAnalysed() const {
  // With more shards than files, some have nothing to do.
  if (Asked.OnlyShard && Sources.empty())
    return llvm::Error::success();
  if (Sources.empty())
    return failure("nothing was analysed: there is no C or C++ file to read");
  if (failures() == Sources.size())
    return failure("nothing was analysed: no file parsed; mend the errors "
                   "above, or build the generated headers first");
  if (Named.empty() || Asked.AllowUnlisted || Asked.VerifyConfig ||
      llvm::any_of(Sources, [&](const Source &Next) {
        return Next.Parsed.Errors.empty() &&
               llvm::any_of(Next.Parsed.Inputs, [&](const auto &Input) {
                 return isWanted(Input.first);
               });
      }))
    return llvm::Error::success();
  return failure("none of the named files was analysed");
}

bool Survey::isWanted(StringRef File) const {
  return Named.empty() || Named.contains(realPath(File));
}

size_t Survey::failures() const {
  return llvm::count_if(
      Sources, [](const Source &S) { return !S.Parsed.Errors.empty(); });
}

bool Survey::hasFailed() const {
  const auto IsC = [](const Source &S) { return isC(S.Work); };
  const bool IsMixed = !llvm::all_of(Sources, IsC);
  return !Asked.AllowParseErrors && llvm::any_of(Sources, [&](const Source &S) {
    return !S.Parsed.Errors.empty() && !(IsMixed && IsC(S));
  });
}

size_t Survey::cacheHits() const {
  return llvm::count_if(Sources, [](const Source &S) { return S.FromCache; });
}

} // namespace lifecycle
