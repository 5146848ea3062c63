#include "runner/Flags.h"
#include "support/Paths.h"
#include "clang/Driver/Types.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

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

/// Outputs, warnings and other compilers' precompiled headers.
static bool isDroppedWithValue(StringRef Flag) {
  return isOneOf(Flag, {"-o", "-MF", "-MT", "-MQ", "-MJ", "-include-pch",
                        "--serialize-diagnostics", "-Xlinker", "-Xassembler"});
}

static bool isDropped(StringRef Flag) {
  if (beginsWithAny(Flag, {"-Wp,-D", "-Wp,-U", "-gcc-"}))
    return false;
  return isOneOf(Flag, {"-c", "-S", "-E", "--", "-emit-pch"}) ||
         beginsWithAny(Flag, {"-o", "-M", "-W", "-g", "-pedantic", "-fplugin",
                              "-fpch-", "-save-temps", "--save-temps",
                              "-ftime-", "-fdiagnostics-", "-fprofile-"});
}

/// The driver would prefer a .gch beside the header, and cannot read GCC's.
static void forceInclude(StringRef Header, Job &Into) {
  const auto Add = [&](StringRef File) {
    Into.Flags.insert(Into.Flags.end(),
                      {"-Xclang", "-include", "-Xclang", File.str()});
  };
  // CMake's wrapper would make system headers of the project's own.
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
    return types::lookupTypeForTypeSpecifier(std::prev(Given)->c_str());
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

std::optional<Job> makeJob(const clang::tooling::CompileCommand &Command) {
  if (Command.CommandLine.empty())
    return std::nullopt;
  Job Made;
  Made.Directory = absolutePath(Command.Directory);
  Made.File = absolutePath(Command.Filename, Made.Directory);
  Made.Flags = {Command.CommandLine.front()};

  llvm::ArrayRef<std::string> Rest(Command.CommandLine);
  Rest = Rest.drop_front();
  // Takes the next word, and tells whether it was meant for the front end.
  const auto Take = [&] {
    const bool Forwarded = Rest.size() > 1 && Rest.front() == "-Xclang";
    const StringRef Word = Rest[Forwarded];
    Rest = Rest.drop_front(1 + Forwarded);
    return std::pair(Word, Forwarded);
  };
  while (!Rest.empty()) {
    const auto [Flag, Forwarded] = Take();
    if (isDroppedWithValue(Flag) && !Rest.empty()) {
      Take();
    } else if (Flag == "-include" && !Rest.empty()) {
      forceInclude(Take().first, Made);
    } else if (!isDropped(Flag) &&
               absolutePath(Flag, Made.Directory) != Made.File) {
      if (Forwarded)
        Made.Flags.emplace_back("-Xclang");
      Made.Flags.push_back(Flag.str());
    }
  }
  return isC(Made) || isCxx(Made) ? std::optional(std::move(Made))
                                  : std::nullopt;
}

} // namespace lifecycle
