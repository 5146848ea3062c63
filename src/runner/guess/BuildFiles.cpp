#include "runner/guess/BuildFiles.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

namespace path = llvm::sys::path;

/// Whether \p Path is a Make, Autoconf, Meson or qmake script, whose flags can
/// be read line by line.
static bool isLineScript(StringRef Path) {
  return llvm::is_contained(
             llvm::ArrayRef<StringRef>{"Makefile", "makefile", "GNUmakefile",
                                       "Makefile.am", "Makefile.in",
                                       "Makefile.linux", "configure.ac",
                                       "configure.in", "meson.build"},
             path::filename(Path)) ||
         llvm::is_contained(llvm::ArrayRef<StringRef>{".mk", ".pro", ".pri"},
                            path::extension(Path));
}

static bool isCMakeScript(StringRef Path) {
  return path::filename(Path) == "CMakeLists.txt" ||
         path::extension(Path) == ".cmake";
}

/// The latest standard of C++ that \p LowerText names, or 0.
static unsigned findCxxStandard(StringRef LowerText) {
  unsigned Latest = 0;
  for (const StringRef Lead : {"cxx_standard", "cxx_std_", "std=c++",
                               "std=gnu++", "compile_stdcxx", "+= c++"}) {
    for (StringRef Rest = LowerText.split(Lead).second; !Rest.empty();
         Rest = Rest.split(Lead).second) {
      const StringRef Version = Rest.ltrim(" \t([\"_").take_front(2);
      Latest = std::max(Latest, llvm::StringSwitch<unsigned>(Version)
                                    .Case("11", 2011)
                                    .Case("14", 2014)
                                    .Case("17", 2017)
                                    .Case("1z", 2017)
                                    .Case("20", 2020)
                                    .Case("2a", 2020)
                                    .Case("23", 2023)
                                    .Case("2b", 2023)
                                    .Case("26", 2023)
                                    .Case("2c", 2023)
                                    .Default(0));
    }
  }
  return Latest;
}

static bool isMacroNameCharacter(char C) {
  return llvm::isAlnum(C) || C == '_';
}

/// Returns the -D flags in \p Text that are outside any conditional.
static std::vector<std::string> findUnconditionalDefinitions(StringRef Text) {
  std::vector<std::string> Found;
  unsigned Depth = 0;
  for (StringRef Line : llvm::split(Text, '\n')) {
    Line = Line.split('#').first.trim();
    const StringRef First = Line.take_while(isMacroNameCharacter);
    if (llvm::is_contained(llvm::ArrayRef<StringRef>{"if", "ifeq", "ifneq",
                                                     "ifdef", "ifndef", "case"},
                           First))
      ++Depth;
    else if (Depth != 0 &&
             llvm::is_contained(
                 llvm::ArrayRef<StringRef>{"endif", "fi", "esac"}, First))
      --Depth;
    // On a line that runs CMake, -D sets a CMake variable, not a macro.
    if (Depth != 0 || Line.contains_insensitive("cmake"))
      continue;
    llvm::SmallVector<StringRef> Words;
    llvm::SplitString(Line, Words, " \t,[]");
    for (StringRef Word : Words)
      if (Word = Word.substr(Word.find("-D")); Word.consume_front("-D"))
        Found.push_back(Word.str());
  }
  return Found;
}

/// Returns the arguments of each AH_BOTTOM, without M4's square brackets.
static std::string findAppendedCode(StringRef Text) {
  std::string Code;
  while (!(Text = Text.split("AH_BOTTOM([").second).empty()) {
    int Depth = 1;
    Code += Text.take_while([&](char C) {
      Depth += (C == '[') - (C == ']');
      return Depth != 0;
    });
    Code += '\n';
  }
  return Code;
}

/// Returns the -D flag for NAME or NAME=VALUE, whose value may contain a
/// script's quotes and variables. Empty if it is not a definition.
static std::string asFlag(StringRef Definition) {
  const StringRef Name = Definition.take_while(isMacroNameCharacter);
  StringRef Value = Definition.drop_front(Name.size());
  if (Name.empty() || llvm::isDigit(Name.front()))
    return "";
  if (!Value.consume_front("="))
    return Value.trim("'\")").empty() ? "-D" + Name.str() : "";
  if (Value.ltrim("'\\").take_front(1) == "\"")
    return "-D" + Name.str() + "=\"\"";
  Value = Value.rtrim("'\")");
  return "-D" + Name.str() + "=" +
         (llvm::all_of(Value, isMacroNameCharacter) ? Value.str() : "1");
}

BuildFiles::BuildFiles(const Checkout &Project, const Installed &System) {
  std::vector<StringRef> Scripts;
  llvm::copy_if(Project.Files, std::back_inserter(Scripts), [](StringRef Path) {
    return isCMakeScript(Path) || isLineScript(Path);
  });
  // Read parents first, since their scripts set options for subdirectories.
  llvm::sort(Scripts, [](StringRef A, StringRef B) {
    return std::pair(A.count('/'), A) < std::pair(B.count('/'), B);
  });
  for (const StringRef Path : Scripts)
    if (const auto Text = llvm::MemoryBuffer::getFile(Path))
      read(Path, (*Text)->getBuffer(), System);
}

void BuildFiles::read(StringRef Path, StringRef Text, const Installed &System) {
  Text.consume_front("\xEF\xBB\xBF");
  const std::string Lower = Text.lower();
  LowerText += Lower;
  CxxStandard = std::max(CxxStandard, findCxxStandard(Lower));
  ConfigurationCode += findAppendedCode(Text);
  // It is not known whether a CMake module is included, or from where.
  if (path::extension(Path) == ".cmake")
    return;
  for (const std::string &Definition :
       isCMakeScript(Path) ? followCMakeScript(Text, System, Variables)
                           : findUnconditionalDefinitions(Text))
    if (std::string Flag = asFlag(Definition); !Flag.empty())
      Definitions[path::parent_path(Path).str()].push_back(std::move(Flag));
}

std::vector<std::string> BuildFiles::flagsFor(StringRef Source) const {
  // Today's libraries need C++14 at least, and older code is valid in it.
  const StringRef Cxx = CxxStandard == 2023   ? "-std=gnu++2b"
                        : CxxStandard == 2020 ? "-std=gnu++20"
                        : CxxStandard == 2017 || CxxStandard == 0
                            ? "-std=gnu++17"
                            : "-std=gnu++14";
  std::vector<std::string> Flags{path::extension(Source) == ".c" ? "-std=gnu17"
                                                                 : Cxx.str()};
  for (const auto &[Directory, Defined] : Definitions)
    if (isUnder(Source, Directory))
      llvm::append_range(Flags, Defined);
  return Flags;
}

} // namespace lifecycle
