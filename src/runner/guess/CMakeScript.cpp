#include "runner/guess/CMakeScript.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <optional>

namespace lifecycle {

using llvm::StringRef;

bool isTrueInCMake(StringRef Value) {
  const std::string Upper = Value.upper();
  return !llvm::is_contained(
      llvm::ArrayRef<StringRef>{"", "0", "OFF", "NO", "FALSE", "N", "NOTFOUND"},
      Upper);
}

/// Takes one argument, or one parenthesis, off the front of \p Text.
static std::string takeCMakeWord(StringRef &Text) {
  std::string Word;
  bool IsQuoted = false;
  for (; !Text.empty(); Text = Text.drop_front()) {
    const char Next = Text.front();
    if (!IsQuoted && (llvm::isSpace(Next) || Next == '(' || Next == ')'))
      break;
    if (Next == '\\' && Text.size() > 1) {
      Text = Text.drop_front();
      Word += Text.front();
    } else if (Next == '"' && (IsQuoted || Word.empty())) {
      IsQuoted = !IsQuoted;
    } else {
      Word += Next;
    }
  }
  return Word;
}

/// Consumes the next command in \p Text, and returns its name and arguments.
static std::vector<std::string> takeCMakeCommand(StringRef &Text) {
  std::vector<std::string> Words;
  unsigned Depth = 0;
  while (!(Text = Text.ltrim()).empty()) {
    if (Text.consume_front("#")) {
      Text = Text.split(Text.consume_front("[[") ? "]]" : "\n").second;
    } else if (Text.consume_front("(")) {
      if (Depth++ != 0)
        Words.emplace_back("(");
    } else if (Text.consume_front(")")) {
      if (Depth <= 1)
        break;
      --Depth;
      Words.emplace_back(")");
    } else {
      if (Depth == 0)
        Words.clear();
      Words.push_back(takeCMakeWord(Text));
    }
  }
  return Words;
}

namespace {

/// A truth value, or nullopt if it is unknown.
using Truth = std::optional<bool>;
using CMakeWords = llvm::ArrayRef<std::string>;

class CMakeReader {
public:
  CMakeReader(const Installed &System, CMakeVariables &Variables)
      : System(System), Variables(Variables) {}

  void run(StringRef Command, CMakeWords Arguments);

  std::vector<std::string> Definitions;

private:
  struct Block {
    Truth IsTaken;
    Truth EarlierWasTaken = false;
  };

  bool followBlocks(StringRef Command, CMakeWords Arguments);
  Truth evaluate(CMakeWords Condition) const;
  Truth valueOf(StringRef Name) const;
  std::string expand(StringRef Word) const;
  void define(StringRef Word);

  const Installed &System;
  CMakeVariables &Variables;
  std::vector<Block> Open;
};

} // namespace

static Truth negation(Truth Of) { return Of ? Truth(!*Of) : std::nullopt; }

static Truth conjunction(Truth A, Truth B) {
  if (A == false || B == false)
    return false;
  return A && B ? Truth(true) : std::nullopt;
}

static Truth disjunction(Truth A, Truth B) {
  return negation(conjunction(negation(A), negation(B)));
}

Truth CMakeReader::valueOf(StringRef Name) const {
  if (const auto Known = Variables.find(Name); Known != Variables.end())
    return isTrueInCMake(Known->second);
  if (Name == "UNIX" || Name == "LINUX")
    return true;
  if (llvm::is_contained(
          llvm::ArrayRef<StringRef>{"WIN32", "APPLE", "MSVC", "MINGW", "CYGWIN",
                                    "MSYS", "ANDROID", "IOS", "EMSCRIPTEN",
                                    "BSD", "HAIKU"},
          Name))
    return false;
  if (Name.consume_back("_FOUND") || Name.consume_front("HAVE_"))
    return System.has(Name);
  return std::nullopt;
}

Truth CMakeReader::evaluate(CMakeWords Condition) const {
  for (const StringRef Operator : {"OR", "AND"}) {
    int Depth = 0;
    for (size_t I = 0; I < Condition.size(); ++I) {
      Depth += (Condition[I] == "(") - (Condition[I] == ")");
      if (Depth == 0 && Condition[I] == Operator)
        return (Operator == "OR" ? disjunction : conjunction)(
            evaluate(Condition.take_front(I)),
            evaluate(Condition.drop_front(I + 1)));
    }
  }
  if (Condition.size() > 1 && Condition.front() == "NOT")
    return negation(evaluate(Condition.drop_front()));
  if (Condition.size() > 2 && Condition.front() == "(")
    return evaluate(Condition.drop_front().drop_back());
  if (Condition.size() == 3 &&
      StringRef(Condition.front()).contains("CMAKE_SYSTEM_NAME"))
    return StringRef(Condition.back()).contains("Linux");
  return Condition.size() == 1 ? valueOf(Condition.front()) : std::nullopt;
}

/// Returns false if \p Command neither begins nor ends a block.
bool CMakeReader::followBlocks(StringRef Command, CMakeWords Arguments) {
  // Limit the length, since evaluate() recurses once for each operator.
  constexpr size_t LongestCondition = 100;
  const auto Test = [&] {
    return Arguments.size() > LongestCondition ? Truth() : evaluate(Arguments);
  };
  if (Command == "if") {
    Open.push_back({Test()});
  } else if (llvm::is_contained(llvm::ArrayRef<StringRef>{"function", "macro",
                                                          "foreach", "while"},
                                Command)) {
    Open.push_back({std::nullopt});
  } else if (!Open.empty() && (Command == "elseif" || Command == "else")) {
    Block &Last = Open.back();
    Last.EarlierWasTaken = disjunction(Last.EarlierWasTaken, Last.IsTaken);
    Last.IsTaken = conjunction(negation(Last.EarlierWasTaken),
                               Command == "else" ? true : Test());
  } else if (!Open.empty() && Command.consume_front("end")) {
    Open.pop_back();
  } else {
    return false;
  }
  return true;
}

/// Expands each ${NAME}. An unknown variable is left unexpanded.
std::string CMakeReader::expand(StringRef Word) const {
  // A script that doubles a variable on each line must not fill the memory.
  constexpr size_t Longest = 1U << 12U;
  std::string Expanded;
  while (Word.contains("${") && Expanded.size() < Longest) {
    const auto [Before, Rest] = Word.split("${");
    const auto [Name, After] = Rest.split('}');
    const auto Known = Variables.find(Name);
    Expanded +=
        Before.str() +
        (Known != Variables.end() ? Known->second : "${" + Name.str() + "}");
    Word = After;
  }
  return Expanded + Word.str();
}

void CMakeReader::define(StringRef Word) {
  Word.consume_front("-D");
  if (!llvm::is_contained(
          llvm::ArrayRef<StringRef>{"PUBLIC", "PRIVATE", "INTERFACE"}, Word))
    Definitions.push_back(expand(Word));
}

void CMakeReader::run(StringRef Command, CMakeWords Arguments) {
  if (followBlocks(Command, Arguments) || Arguments.empty() ||
      llvm::any_of(Open, [](const Block &B) { return B.IsTaken != true; }))
    return;
  if (Command == "option") {
    Variables.try_emplace(Arguments.front(),
                          Arguments.size() > 2 ? expand(Arguments[2]) : "OFF");
  } else if (Command == "add_compile_definitions" ||
             Command == "target_compile_definitions") {
    for (const StringRef Word : Arguments.drop_front(Command.front() == 't'))
      define(Word);
  } else if (llvm::is_contained(
                 llvm::ArrayRef<StringRef>{"add_definitions",
                                           "add_compile_options",
                                           "target_compile_options"},
                 Command) ||
             (Command == "set" &&
              StringRef(Arguments.front()).take_back(6) == "_FLAGS")) {
    for (const StringRef Argument : Arguments)
      for (const StringRef Word : llvm::split(Argument, ' '))
        if (Word.take_front(2) == "-D")
          define(Word);
  } else if (Command == "set" && Arguments.size() > 1) {
    Variables[Arguments.front()] = expand(Arguments[1]);
  }
}

std::vector<std::string> followCMakeScript(StringRef Text,
                                           const Installed &System,
                                           CMakeVariables &Variables) {
  CMakeReader Reader(System, Variables);
  while (!Text.empty())
    if (const std::vector<std::string> Words = takeCMakeCommand(Text);
        !Words.empty())
      Reader.run(StringRef(Words.front()).lower(),
                 CMakeWords(Words).drop_front());
  return std::move(Reader.Definitions);
}

} // namespace lifecycle
