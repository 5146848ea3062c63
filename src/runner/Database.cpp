#include "runner/Database.h"
#include "runner/Flags.h"
#include "support/Failure.h"
#include "support/Paths.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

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

/// Goes up from the current directory, but not out of its repository.
static std::string search() {
  const std::string Current = absolutePath(".");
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

Database::Database(std::string Path,
                   std::unique_ptr<tooling::CompilationDatabase> Commands)
    : Path(std::move(Path)), Commands(std::move(Commands)) {}
Database::Database(Database &&) = default;
Database::~Database() = default;

llvm::Expected<Database> Database::open(StringRef Path) {
  std::string Found = Path.empty() ? search() : absolutePath(Path);
  if (Found.empty())
    return failure("no " + FileName +
                   " was found in this directory or a build directory" +
                   HowToMakeOne + ", or name it with -p");
  if (fs::is_directory(Found))
    Found = absolutePath(FileName, Found);
  if (!fs::exists(Found))
    return failure("there is no " + Found + HowToMakeOne);
  // A link in the root stands for the build directory that it points into.
  if (llvm::SmallString<256> Target;
      fs::is_symlink_file(Found) && !fs::real_path(Found, Target))
    Found = std::string(Target);

  std::string Problem;
  auto Read = tooling::JSONCompilationDatabase::loadFromFile(
      Found, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Read)
    return failure("cannot read " + Found + ": " + Problem + HowToMakeOne);
  return Database(
      Found,
      tooling::inferTargetAndDriverMode(
          tooling::inferMissingCompileCommands(tooling::expandResponseFiles(
              std::move(Read), llvm::vfs::getRealFileSystem()))));
}

Database Database::ofFlags(const std::vector<std::string> &Flags) {
  return {"",
          tooling::expandResponseFiles(
              std::make_unique<tooling::FixedCompilationDatabase>(".", Flags),
              llvm::vfs::getRealFileSystem())};
}

std::string Database::directory() const {
  return path::parent_path(Path).str();
}

std::vector<Job> Database::jobs() const {
  std::vector<Job> All;
  for (tooling::CompileCommand &Command : Commands->getAllCompileCommands()) {
    Command.Directory = absolutePath(Command.Directory, directory());
    if (std::optional<Job> Next = makeJob(Command))
      All.push_back(std::move(*Next));
  }
  llvm::sort(All);
  All.erase(std::unique(All.begin(), All.end()), All.end());
  return All;
}

std::optional<Job> Database::guessJob(StringRef File) const {
  for (tooling::CompileCommand &Command : Commands->getCompileCommands(File)) {
    Command.Directory = absolutePath(Command.Directory, directory());
    // The flags of a C source are of no use for C++.
    const bool IsOnlyC = !Path.empty() && llvm::all_of(jobs(), isC);
    if (path::extension(File) == ".h" && !IsOnlyC)
      Command.CommandLine.insert(Command.CommandLine.begin() + 1,
                                 {"-x", "c++-header"});
    if (std::optional<Job> Guess = makeJob(Command))
      return Guess;
  }
  return std::nullopt;
}

} // namespace lifecycle
