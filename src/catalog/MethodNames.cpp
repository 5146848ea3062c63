#include "catalog/MethodNames.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace lifecycle {

static bool isWordBoundary(StringRef Name, size_t At) {
  if (At == 0 || At == Name.size() || !llvm::isAlpha(Name[At]) ||
      !llvm::isAlpha(Name[At - 1]))
    return true;
  const auto IsUpper = [&](size_t I) { return Name[I] <= 'Z'; };
  const bool LowerFollows = At + 1 < Name.size() && Name[At + 1] >= 'a';
  return IsUpper(At) && (!IsUpper(At - 1) || LowerFollows);
}

/// The rest of \p Name, as it is spelt, if it begins with \p Word.
static std::optional<StringRef> consumeWord(StringRef Name, StringRef Word) {
  size_t At = 0;
  for (const char Letter : Word) {
    if (Letter == '_')
      continue;
    At = std::min(Name.find_first_not_of('_', At), Name.size());
    if (At == Name.size() || llvm::toLower(Name[At]) != llvm::toLower(Letter))
      return std::nullopt;
    ++At;
  }
  return isWordBoundary(Name, At) ? std::optional(Name.drop_front(At))
                                  : std::nullopt;
}

std::optional<std::string> afterLeadingWord(StringRef Name,
                                            const Names &Words) {
  for (const std::string &Word : Words) {
    if (const std::optional<StringRef> Rest = consumeWord(Name, Word)) {
      std::string Plain = Rest->lower();
      std::erase(Plain, '_');
      return Plain;
    }
  }
  return std::nullopt;
}

bool containsWord(StringRef Name, const Names &Words) {
  for (size_t At = 0; At < Name.size(); ++At)
    if (isWordBoundary(Name, At) && beginsWithWord(Name.drop_front(At), Words))
      return true;
  return false;
}

static unsigned phaseOf(StringRef Method, const Names &Phases) {
  for (size_t I = 0; I < Phases.size(); ++I)
    if (consumeWord(Method, Phases[I]))
      return I + 1;
  return 0;
}

MethodRole roleOf(StringRef Method, const MethodWords &Words) {
  if (const unsigned Phase = phaseOf(Method, Words.StopPhases))
    return {MethodRole::Shutdown, Phase};
  if (const unsigned Phase = phaseOf(Method, Words.StartPhases))
    return {MethodRole::Bootstrap, Phase};
  if (beginsWithWord(Method, Words.Shutdown))
    return {MethodRole::Shutdown};
  if (beginsWithWord(Method, Words.Bootstrap))
    return {MethodRole::Bootstrap};
  if (beginsWithWord(Method, Words.Waits))
    return {MethodRole::Wait};
  if (beginsWithWord(Method, Words.AlsoEnds))
    return {MethodRole::MayEnd};
  for (const std::string &Lead : Words.Lead)
    if (const std::optional<StringRef> Rest = consumeWord(Method, Lead);
        Rest && roleOf(*Rest, Words).ends())
      return {MethodRole::MayEnd};
  return {};
}

bool arePaired(StringRef Start, StringRef Stop, const MethodWords &Words) {
  if (phaseOf(Start, Words.StartPhases) != 0)
    return phaseOf(Stop, Words.StopPhases) != 0;
  const std::optional<std::string> What = afterLeadingWord(Start, Words.Starts);
  return What && What == afterLeadingWord(Stop, Words.Stops);
}

FunctionName parseFunctionName(StringRef Name, const MethodWords &Words) {
  const std::pair<const Names &, MethodRole::Form> Verbs[] = {
      {Words.Shutdown, MethodRole::Shutdown},
      {Words.Frees, MethodRole::Shutdown},
      {Words.Bootstrap, MethodRole::Bootstrap},
      {Words.Makes, MethodRole::Bootstrap},
      {Words.Waits, MethodRole::Wait},
      {Words.AlsoEnds, MethodRole::MayEnd}};
  if (const MethodRole Role = roleOf(Name, Words); Role.Phase != 0)
    return {Role, ""};
  // Look for the verb at the start of the name, then backwards from its end.
  llvm::SmallVector<size_t> Starts{0};
  for (size_t At = Name.size(); At > 1;)
    if (isWordBoundary(Name, --At) && llvm::isAlpha(Name[At]))
      Starts.push_back(At);
  for (const size_t At : Starts) {
    for (const auto &[List, Kind] : Verbs) {
      if (const auto Rest = afterLeadingWord(Name.drop_front(At), List)) {
        std::string Prefix = Name.take_front(At).lower();
        std::erase(Prefix, '_');
        return {{Kind}, Prefix + *Rest};
      }
    }
  }
  return {};
}

/// Whether the names differ only in an "un" before a word, as audit_load and
/// audit_unload do.
static bool undoes(StringRef Stop, StringRef Start) {
  const size_t At = Stop.find_insensitive("un");
  return At != StringRef::npos && Stop.size() == Start.size() + 2 &&
         Start.take_front(At) == Stop.take_front(At) &&
         Start.drop_front(At).equals_insensitive(Stop.drop_front(At + 2));
}

bool areCounterparts(StringRef Start, StringRef Stop,
                     const MethodWords &Words) {
  const FunctionName First = parseFunctionName(Start, Words);
  const FunctionName Last = parseFunctionName(Stop, Words);
  // A stop also pairs with a start whose name extends its stem: log_close ends
  // what log_thread_start begins.
  const bool IsOfWhole =
      !Last.Stem.empty() && Last.Role.Kind == MethodRole::Shutdown &&
      First.Stem.starts_with(Last.Stem) && containsWord(Start, {Last.Stem});
  if (Last.Role.ends() && undoes(Stop, Start))
    return true;
  return First.Role.Kind == MethodRole::Bootstrap && Last.Role.ends() &&
         Last.Role.Kind != MethodRole::Wait &&
         (First.Stem == Last.Stem || IsOfWhole);
}

} // namespace lifecycle
