#include "runner/project/Flags.h"
#include "support/Paths.h"
#include "clang/Driver/Types.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"
#include <mutex>

namespace path = llvm::sys::path;
namespace types = clang::driver::types;

namespace lifecycle {

static bool beginsWithAny(std::string_view Flag,
                          std::initializer_list<std::string_view> Prefixes) {
  return llvm::any_of(Prefixes, [&](std::string_view Prefix) {
    return Flag.starts_with(Prefix);
  });
}

static bool isOneOf(StringRef Flag, std::initializer_list<StringRef> Flags) {
  return llvm::is_contained(Flags, Flag);
}

/// Outputs, plugins and other compilers' precompiled headers.
static bool isDroppedWithValue(StringRef Flag, bool IsClangCl) {
  // For clang-cl, -MT chooses a runtime.
  return (!IsClangCl && isOneOf(Flag, {"-MF", "-MT", "-MQ", "-MJ"})) ||
         beginsWithAny(Flag, {"-plugin-arg-"}) ||
         isOneOf(Flag, {"-o", "--serialize-diagnostics", "-Xlinker",
                        "-Xassembler", "-dumpbase", "-dumpbase-ext", "-dumpdir",
                        "-load", "-plugin", "-add-plugin"});
}

static bool isDropped(StringRef Flag) {
  if (beginsWithAny(Flag, {"-I", "-i", "-D", "-Wp,-D", "-Wp,-U", "-Wp,-I",
                           "-Wp,-i", "-gcc-"}))
    return false;
  // CMake's module map exists only after a build, and most sources do not need
  // it.
  if (beginsWithAny(Flag, {"@"}) && path::extension(Flag) == ".modmap")
    return true;
  return isOneOf(Flag, {"-c", "-S", "-E", "--", "-emit-pch"}) ||
         beginsWithAny(Flag, {"-o", "-M", "-W", "-g", "-pedantic", "-fplugin",
                              "-fpch-", "-save-temps", "--save-temps",
                              "-ftime-", "-fdiagnostics-", "-fprofile-", "/Yu",
                              "/Yc", "/Fp", "-Yu", "-Yc", "-Fp"});
}

/// Removes the launchers before the compiler, as in `env X=1 ccache g++`.
static void dropLaunchers(std::vector<std::string> &Words) {
  const auto IsLauncher = [](StringRef Word) {
    return isOneOf(path::filename(Word),
                   {"env", "nice", "time", "ccache", "sccache", "buildcache",
                    "distcc", "icecc", "gomacc"});
  };
  const auto IsVariable = [](StringRef Word) {
    return Word.take_until([](char C) { return C == '/'; }).contains('=');
  };
  // A launcher that is followed by a flag is acting as the compiler: keep it.
  while (Words.size() > 1 && (IsLauncher(Words[0]) || IsVariable(Words[0])) &&
         !Words[1].starts_with('-'))
    Words.erase(Words.begin());
}

/// Infers the target and driver mode from a name like aarch64-linux-gnu-g++.
static void addTargetAndMode(std::vector<std::string> &Words) {
  static std::once_flag Registered;
  std::call_once(Registered, llvm::InitializeAllTargetInfos);
  clang::tooling::addTargetAndModeForProgramName(Words,
                                                 std::string(Words.front()));
}

/// One command may compile several sources, and has an entry for each.
static bool isInput(StringRef Word, const Job &Of) {
  const bool IsValue = isOneOf(
      Of.Flags.back(), {"-imacros", "-D", "-U", "/FI", "-main-file-name"});
  return (path::filename(Word) == path::filename(Of.File) &&
          absolutePath(Word, Of.Directory) == Of.File) ||
         (!IsValue && isSourceFile(Word) &&
          llvm::sys::fs::exists(absolutePath(Word, Of.Directory)));
}

/// Bypasses the driver, which would prefer a .gch file and cannot read GCC's.
static void forceInclude(StringRef Header, const HeaderSources &Precompiled,
                         Job &Into) {
  // Meson puts only the precompiled form on the include path.
  if (const auto Source = Precompiled.find(Header); Source != Precompiled.end())
    Header = Source->second;
  const auto Add = [&](StringRef File) {
    Into.Flags.insert(Into.Flags.end(),
                      {"-Xclang", "-include", "-Xclang", File.str()});
  };
  // CMake's wrapper would mark the project's headers as system headers.
  const auto Wrapper =
      llvm::MemoryBuffer::getFile(absolutePath(Header, Into.Directory));
  if (path::stem(Header) != "cmake_pch" || !Wrapper)
    return Add(Header);
  for (StringRef Line : llvm::split((*Wrapper)->getBuffer(), '\n'))
    if (Line.consume_front("#include "))
      Add(Line.trim("<>\" \r"));
}

static types::ID languageOf(const Job &Made) {
  const auto Given = llvm::find(llvm::reverse(Made.Flags), "-x");
  if (Given != Made.Flags.rend() && Given != Made.Flags.rbegin())
    return *std::prev(Given) == "cu"
               ? types::TY_CUDA
               : types::lookupTypeForTypeSpecifier(std::prev(Given)->c_str());
  if (llvm::is_contained(Made.Flags, "/TP") ||
      llvm::is_contained(Made.Flags, "-TP"))
    return types::TY_CXX;
  const types::ID Type =
      types::lookupTypeForExtension(path::extension(Made.File).substr(1));
  return path::filename(Made.Flags.front()).contains("++")
             ? types::lookupCXXTypeForCType(Type)
             : Type;
}

bool isC(const Job &Work) {
  const types::ID Type = languageOf(Work);
  return Type == types::TY_C || Type == types::TY_CHeader;
}

static bool isCxx(const Job &Work) {
  const types::ID Type = languageOf(Work);
  return Type != types::TY_INVALID && types::isCXX(Type) &&
         !types::isCuda(Type);
}

bool hasCommand(const clang::tooling::CompileCommand &Command) {
  return !Command.CommandLine.empty() && !Command.CommandLine.front().empty();
}

std::optional<Job> makeJob(const clang::tooling::CompileCommand &Command,
                           const HeaderSources &Precompiled) {
  if (!hasCommand(Command))
    return std::nullopt;
  Job Made;
  Made.Directory = absolutePath(Command.Directory);
  Made.File = absolutePath(Command.Filename, Made.Directory);
  std::vector<std::string> Words = Command.CommandLine;
  dropLaunchers(Words);
  addTargetAndMode(Words);
  Made.Flags = {Words.front()};
  const bool IsClangCl = llvm::is_contained(Words, "--driver-mode=cl");

  llvm::ArrayRef<std::string> Rest =
      llvm::ArrayRef<std::string>(Words).drop_front();
  // Consumes the next word, and also returns whether -Xclang preceded it.
  const auto Take = [&] {
    const bool Forwarded = Rest.size() > 1 && Rest.front() == "-Xclang";
    const StringRef Word = Rest[Forwarded];
    Rest = Rest.drop_front(1 + Forwarded);
    return std::pair(Word, Forwarded);
  };
  while (!Rest.empty()) {
    const auto [Flag, Forwarded] = Take();
    if (isDroppedWithValue(Flag, IsClangCl) && !Rest.empty()) {
      Take();
    } else if (Flag == "-include" && !Rest.empty()) {
      forceInclude(Take().first, Precompiled, Made);
    } else if (Flag == "-include-pch" && !Rest.empty()) {
      if (const StringRef Header = path::stem(Take().first);
          Precompiled.count(Header))
        forceInclude(Header, Precompiled, Made);
    } else if (isOneOf(Flag, {"-xc", "-xc++", "-xc++-header", "-xc++-module",
                              "-xcu", "-xcuda"})) {
      Made.Flags.insert(Made.Flags.end(), {"-x", Flag.drop_front(2).str()});
    } else if (!isDropped(Flag) && !isInput(Flag, Made)) {
      if (Forwarded)
        Made.Flags.emplace_back("-Xclang");
      Made.Flags.push_back(Flag.str());
    }
  }
  // Otherwise templates that are never instantiated would have no bodies.
  if (IsClangCl)
    Made.Flags.emplace_back("-fno-delayed-template-parsing");
  if (path::extension(Made.File) == ".ixx" && !IsClangCl)
    Made.Flags.insert(Made.Flags.end(), {"-x", "c++-module"});
  return isC(Made) || isCxx(Made) ? std::optional(std::move(Made))
                                  : std::nullopt;
}

} // namespace lifecycle
