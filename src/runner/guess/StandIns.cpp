#include "runner/guess/StandIns.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

namespace path = llvm::sys::path;

static bool isVariableCharacter(char C) { return llvm::isAlnum(C) || C == '_'; }

static bool endsWithAny(std::string_view Name,
                        std::initializer_list<std::string_view> Endings) {
  return llvm::any_of(
      Endings, [&](std::string_view End) { return Name.ends_with(End); });
}

static StandIns::Words wordsOfName(StringRef File) {
  StandIns::Words Found;
  llvm::SplitString(path::filename(File), Found, "._-");
  return Found;
}

StandIns::StandIns(const Checkout &Project, const Directives &Everywhere,
                   const BuildFiles &Scripts, const Installed &System)
    : Everywhere(Everywhere), Scripts(Scripts), System(System) {
  // config.h.in, config.in.h, config.h.cmake and cmake_config.h.in are all
  // templates for config.h.
  static constexpr StringRef Marks[] = {"in", "cmake", "cmakein", "meson",
                                        "template"};
  const auto IsMark = [](StringRef Word) {
    return llvm::is_contained(Marks, Word);
  };
  for (const std::string &File : Project.Files) {
    Words Name = wordsOfName(File);
    if (llvm::none_of(Name, IsMark))
      continue;
    llvm::erase_if(Name, IsMark);
    Templates.emplace(std::move(Name), &File);
  }
}

std::optional<std::string> StandIns::guessValue(StringRef Macro) const {
  if (const auto Set = Scripts.variables().find(Macro);
      Set != Scripts.variables().end() &&
      !StringRef(Set->second).contains('$')) {
    if (!isTrueInCMake(Set->second))
      return std::nullopt;
    if (llvm::all_of(Set->second, llvm::isDigit))
      return Set->second;
    if (llvm::is_contained(llvm::ArrayRef<StringRef>{"ON", "TRUE", "YES"},
                           StringRef(Set->second).upper()))
      return "1";
  }
  if (const size_t Have = Macro.find("HAVE_"); Have != StringRef::npos) {
    const StringRef Feature =
        Macro.drop_front(Have + StringRef("HAVE_").size());
    // Assume that types and structs exist, since only older systems lack them.
    const bool IsType =
        endsWithAny(Feature, {"_T", "_BOOL"}) ||
        (Feature.take_front(7) == "STRUCT_" && !endsWithAny(Feature, {"_LEN"}));
    return IsType || System.has(Feature) ? std::optional("1") : std::nullopt;
  }
  if (endsWithAny(Macro, {"_MAJOR", "_MINOR", "_PATCH", "_MICRO",
                          "STDC_HEADERS", "TIME_WITH_SYS_TIME"}))
    return "1";
  if (Macro.contains("SIZEOF_"))
    return endsWithAny(Macro, {"_INT"}) ? "4" : "8";
  if (Macro.take_front(7) == "PACKAGE" ||
      endsWithAny(Macro, {"VERSION", "DIR", "_PATH", "PREFIX"}))
    return "\"\"";
  return std::nullopt;
}

/// Replaces each @NAME@ and ${NAME} outside of strings with a number.
std::string StandIns::substitute(StringRef Line) const {
  std::string Filled;
  bool InString = false;
  while (!Line.empty()) {
    StringRef Rest = Line;
    const bool Opens = Rest.consume_front("@") || Rest.consume_front("${");
    const StringRef Name = Rest.take_while(isVariableCharacter);
    Rest = Rest.drop_front(Name.size());
    if (Opens && !InString && !Name.empty() &&
        (Rest.consume_front("@") || Rest.consume_front("}"))) {
      const std::string Value = guessValue(Name).value_or("0");
      Filled += llvm::isDigit(Value.front()) ? Value : "0";
      Line = Rest;
    } else {
      InString ^= Line.front() == '"';
      Filled += Line.front();
      Line = Line.drop_front();
    }
  }
  return Filled;
}

std::string StandIns::fillLine(StringRef Line) const {
  StringRef Rest = Line.trim();
  // A line that is only a variable stands for code that cannot be guessed.
  if (Rest.size() > 1 && Rest.front() == '@' && Rest.back() == '@')
    return "";
  if (!Rest.consume_front("#"))
    return substitute(Line);
  const auto [Keyword, Operands] = llvm::getToken(Rest);
  // Leave includes alone: a number in the path would hide what is missing.
  if (Keyword == "include")
    return Line.str();
  const auto [Macro, Written] = llvm::getToken(Operands);
  if (!llvm::is_contained(llvm::ArrayRef<StringRef>{"cmakedefine",
                                                    "cmakedefine01",
                                                    "mesondefine", "undef"},
                          Keyword))
    return substitute(Line);

  const std::string Define = "#define " + Macro.str() + " ";
  const std::optional<std::string> Value = guessValue(Macro);
  if (Keyword == "cmakedefine01")
    return Define + (Value ? "1" : "0");
  // A macro with a string value is rarely optional, so always define it.
  if (Written.contains('"') || (Value && Keyword == "cmakedefine"))
    return Define + substitute(Written);
  return Value ? Define + *Value : "";
}

std::string StandIns::fillTemplate(StringRef Text) const {
  Text.consume_front("\xEF\xBB\xBF");
  std::string Filled;
  for (const StringRef Line : llvm::split(Text, '\n'))
    Filled += fillLine(Line) + "\n";
  return Filled;
}

/// Autoheader and Meson need no template, so use the macros the code tests.
std::string StandIns::makeConfiguration() const {
  std::set<std::string> Macros{
      "PACKAGE",     "PACKAGE_NAME",    "PACKAGE_STRING",    "PACKAGE_TARNAME",
      "PACKAGE_URL", "PACKAGE_VERSION", "PACKAGE_BUGREPORT", "VERSION"};
  const Directives Appended = scanDirectives(Scripts.configurationCode());
  for (const Directives *Part : {&Everywhere, &Appended})
    llvm::copy_if(Part->Tested, std::inserter(Macros, Macros.end()),
                  [](StringRef Macro) { return Macro.contains("HAVE_"); });
  std::string Text;
  for (const std::string &Macro : Macros)
    if (const std::optional<std::string> Value = guessValue(Macro))
      Text += "#ifndef " + Macro + "\n#define " + Macro + " " + *Value +
              "\n#endif\n";
  return Text + Scripts.configurationCode();
}

std::string StandIns::makeExportHeader() const {
  std::string Text;
  for (const std::string &Macro : Everywhere.Exports)
    if (!Everywhere.Defined.contains(Macro) && !Macro.starts_with("Q_"))
      Text += "#define " + Macro + "\n";
  return Text;
}

std::optional<std::string> StandIns::make(const IncludeLine &Line,
                                          StringRef Includer) const {
  const StringRef Name = Line.Name;
  const std::string *Nearest = nullptr;
  const auto [First, Last] = Templates.equal_range(wordsOfName(Name));
  for (const auto &[Header, File] : llvm::make_range(First, Last))
    if (!Nearest ||
        sharedDepth(*File, Includer) > sharedDepth(*Nearest, Includer))
      Nearest = File;
  if (Nearest)
    if (const auto Text = llvm::MemoryBuffer::getFile(*Nearest))
      return fillTemplate((*Text)->getBuffer());

  const StringRef Stem = path::stem(Name);
  if (Stem.contains_insensitive("export") &&
      Scripts.mentions("generate_export_header"))
    return makeExportHeader();
  // <libconfig.h> and <linux/version.h> are not generated by the build.
  const bool SoundsGenerated =
      Name == "config.h" ||
      (!Line.IsAngled && (Stem.contains_insensitive("config") ||
                          Stem.contains_insensitive("version")));
  if (SoundsGenerated && Scripts.mentions(path::filename(Name)) &&
      System.findHeader(Name).empty())
    return makeConfiguration();
  return std::nullopt;
}

} // namespace lifecycle
