#include "runner/project/Database.h"
#include "runner/project/Flags.h"
#include "support/Failure.h"
#include "support/Paths.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/YAMLParser.h"
#include <map>

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace tooling = clang::tooling;

namespace lifecycle {

constexpr llvm::StringLiteral FileName = "compile_commands.json";
constexpr llvm::StringLiteral HowToMakeOne =
    "; make one with 'cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON', "
    "'meson setup build' or 'bear -- make'";

static bool isBuildDirectory(StringRef Path) {
  const StringRef Name = path::filename(Path);
  return Name == "out" || Name.contains_insensitive("build");
}

/// The newest database in a build directory below \p Directory, or in one of
/// its configurations: build-debug/, out/Release/, out/build/preset/.
static void
findNewestBelow(StringRef Directory, unsigned Depth,
                std::pair<llvm::sys::TimePoint<>, std::string> &Best) {
  constexpr unsigned Deepest = 2;
  std::error_code Failed;
  for (fs::directory_iterator Entry(Directory, Failed), End;
       Entry != End && !Failed; Entry.increment(Failed)) {
    if ((Depth == 0 && !isBuildDirectory(Entry->path())) ||
        !fs::is_directory(Entry->path()))
      continue;
    const std::string Candidate = absolutePath(FileName, Entry->path());
    if (fs::file_status Status; !fs::status(Candidate, Status))
      Best = std::max(Best, {Status.getLastModificationTime(), Candidate});
    else if (Depth < Deepest && isBuildDirectory(Entry->path()))
      findNewestBelow(Entry->path(), Depth + 1, Best);
  }
}

std::string Database::search(StringRef From) {
  const std::string Current = absolutePath(From);
  for (StringRef Directory = Current; !Directory.empty();
       Directory = path::parent_path(Directory)) {
    for (const StringRef Usual : {".", "build"})
      if (std::string Candidate =
              absolutePath(FileName, absolutePath(Usual, Directory));
          fs::exists(Candidate))
        return Candidate;
    std::pair<llvm::sys::TimePoint<>, std::string> Best;
    const bool IsTop = fs::exists(Directory + "/.git");
    if (IsTop || Directory == Current)
      findNewestBelow(Directory, 0, Best);
    if (IsTop || !Best.second.empty())
      return Best.second;
  }
  return "";
}

/// Clang parses the database as YAML, and accepts the part before an error.
static bool isWhole(StringRef Text) {
  llvm::SourceMgr Sources;
  Sources.setDiagHandler([](const llvm::SMDiagnostic &, void *) {});
  llvm::yaml::Stream Yaml(Text, Sources);
  size_t Documents = 0;
  for (llvm::yaml::Document &Next : Yaml)
    Documents += Next.getRoot() != nullptr;
  return !Yaml.failed() && Documents == 1;
}

/// Clang's reader garbles a character that JSON escapes as a surrogate pair.
static std::string withoutSurrogates(StringRef Text) {
  if (Text.contains_insensitive("\\ud"))
    if (const auto Parsed = llvm::expectedToOptional(llvm::json::parse(Text)))
      return llvm::formatv("{0}", *Parsed);
  return Text.str();
}

Database::Database(std::string Path,
                   std::unique_ptr<tooling::CompilationDatabase> Commands)
    : Path(std::move(Path)), Directory(path::parent_path(this->Path)),
      Commands(std::move(Commands)) {}
Database::Database(Database &&) = default;
Database::~Database() = default;

llvm::Expected<Database> Database::open(StringRef Path) {
  std::string Found = Path.empty() ? search(".") : absolutePath(Path);
  if (Found.empty())
    return failure(
        "no " + FileName + " was found in this directory or a build directory" +
        HowToMakeOne +
        ", name it with -p, or lint without one by passing --no-build");
  if (fs::is_directory(Found))
    Found = absolutePath(FileName, Found);
  if (!fs::exists(Found))
    return failure("there is no " + Found + HowToMakeOne);
  // Follow a symlink, so that the build directory is the one it points into.
  if (llvm::SmallString<256> Target;
      fs::is_symlink_file(Found) && !fs::real_path(Found, Target))
    Found = std::string(Target);

  const auto Text = llvm::MemoryBuffer::getFile(Found);
  std::string Problem = Text ? "it is cut short, or is not one JSON array"
                             : Text.getError().message();
  auto Read = Text && isWhole((*Text)->getBuffer())
                  ? tooling::JSONCompilationDatabase::loadFromBuffer(
                        withoutSurrogates((*Text)->getBuffer()), Problem,
                        tooling::JSONCommandLineSyntax::AutoDetect)
                  : nullptr;
  if (!Read)
    return failure("cannot read " + Found + ": " + Problem + HowToMakeOne);
  return Database(
      Found, tooling::inferMissingCompileCommands(tooling::expandResponseFiles(
                 std::move(Read), llvm::vfs::getRealFileSystem())));
}

Database Database::ofFlags(const std::vector<std::string> &Flags) {
  return {"",
          tooling::expandResponseFiles(
              std::make_unique<tooling::FixedCompilationDatabase>(".", Flags),
              llvm::vfs::getRealFileSystem())};
}

namespace {

class JobDatabase : public tooling::CompilationDatabase {
public:
  explicit JobDatabase(llvm::ArrayRef<Job> Jobs) {
    for (const Job &Next : Jobs) {
      std::vector<std::string> Words = Next.Flags;
      Words.push_back(Next.File);
      ByFile.try_emplace(Next.File, Next.Directory, Next.File, std::move(Words),
                         "");
    }
  }

  std::vector<tooling::CompileCommand>
  getCompileCommands(StringRef File) const override {
    const auto Found = ByFile.find(File);
    if (Found == ByFile.end())
      return {};
    return {Found->second};
  }

  std::vector<std::string> getAllFiles() const override {
    // The range constructor of libstdc++ 14 rejects LLVM's mapped iterators.
    std::vector<std::string> Files;
    llvm::append_range(Files, llvm::make_first_range(ByFile));
    return Files;
  }

private:
  std::map<std::string, tooling::CompileCommand, std::less<>> ByFile;
};

} // namespace

Database Database::ofJobs(StringRef Root, llvm::ArrayRef<Job> Jobs) {
  Database Made("", tooling::inferMissingCompileCommands(
                        std::make_unique<JobDatabase>(Jobs)));
  Made.Directory = Root;
  return Made;
}

Database::Entries Database::entries() const {
  std::vector<tooling::CompileCommand> Listed =
      Commands->getAllCompileCommands();
  HeaderSources Precompiled;
  for (tooling::CompileCommand &Command : Listed) {
    Command.Directory = absolutePath(Command.Directory, directory());
    const auto IsPrecompiled = [](StringRef Word) {
      return path::extension(Word) == ".gch" || path::extension(Word) == ".pch";
    };
    if (!isSourceFile(Command.Filename) &&
        llvm::any_of(Command.CommandLine, IsPrecompiled))
      Precompiled[path::filename(Command.Filename)] =
          absolutePath(Command.Filename, Command.Directory);
  }
  Entries All;
  for (const tooling::CompileCommand &Command : Listed) {
    if (std::optional<Job> Next = makeJob(Command, Precompiled))
      All.Jobs.push_back(std::move(*Next));
    else
      (hasCommand(Command) ? All.OfOtherLanguages : All.WithoutCommand)
          .push_back(absolutePath(Command.Filename, Command.Directory));
  }
  llvm::sort(All.Jobs);
  All.Jobs.erase(std::unique(All.Jobs.begin(), All.Jobs.end()), All.Jobs.end());
  return All;
}

llvm::Error Database::requireOwnTree(llvm::ArrayRef<Job> Listed) const {
  const std::string Build = realPath(directory());
  const StringRef Repository = repositoryAround(Build);
  const StringRef Top =
      Repository.empty() ? path::parent_path(Build) : Repository;
  if (Path.empty() || Listed.empty() ||
      llvm::any_of(Listed, [&](const Job &Next) {
        return isUnder(realPath(Next.File), Top);
      }))
    return llvm::Error::success();

  // A copy has the sources, and the database, in the same places as the
  // original.
  const StringRef First = Listed.front().File;
  for (StringRef Other = path::parent_path(First); !Other.empty();
       Other = path::parent_path(Other))
    if (fs::exists(Top + First.substr(Other.size())) &&
        fs::exists(Other + StringRef(Build).substr(Top.size()) + "/" +
                   path::filename(Path)))
      return failure(Path + " lists the files of " + Other + ", not those of " +
                     Top + "; configure this checkout anew");
  return llvm::Error::success();
}

std::optional<Job> Database::guessJob(StringRef File) const {
  for (tooling::CompileCommand &Command : Commands->getCompileCommands(File)) {
    Command.Directory = absolutePath(Command.Directory, directory());
    // The flags of a C source are of no use for C++.
    const bool IsOnlyC = !Directory.empty() && llvm::all_of(jobs(), isC);
    if (path::extension(File) == ".h" && !IsOnlyC)
      Command.CommandLine.insert(Command.CommandLine.begin() + 1,
                                 {"-x", "c++-header"});
    if (std::optional<Job> Guess = makeJob(Command))
      return Guess;
  }
  return std::nullopt;
}

} // namespace lifecycle
