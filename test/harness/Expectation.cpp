#include "harness/Expectation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace lifecycle::test {

static bool matches(const Expectation &E, const Remark &R) {
  return R.File == E.File && R.Line == E.Line &&
         llvm::StringRef(R.Message).contains(E.Text);
}

static bool hasNote(const std::vector<Finding> &Found, const Expectation &E) {
  return llvm::any_of(Found, [&](const Finding &F) {
    return llvm::any_of(F.Notes,
                        [&](const Remark &Note) { return matches(E, Note); });
  });
}

/// Removes the finding that \p E describes, if there is one.
static bool claim(std::vector<Finding> &Unclaimed, const Expectation &E) {
  auto It = llvm::find_if(Unclaimed, [&](const Finding &F) {
    return F.Check == E.Check && matches(E, F.Warning);
  });
  if (It == Unclaimed.end())
    return false;
  Unclaimed.erase(It);
  return true;
}

/// On any line, since that of a miss is only a guess.
static bool isAmong(const std::vector<Expectation> &KnownMisses,
                    const Finding &F) {
  return llvm::any_of(KnownMisses, [&](const Expectation &Miss) {
    return F.Check == Miss.Check &&
           llvm::StringRef(F.Warning.Message).contains(Miss.Text);
  });
}

std::vector<std::string>
findMismatches(const std::vector<Expectation> &Expected,
               const std::vector<Expectation> &KnownMisses,
               const std::vector<Finding> &Found, Scope Sees) {
  std::vector<std::string> Mismatches;
  std::vector<Finding> Unclaimed = Found;
  for (const Expectation &E : Expected) {
    bool IsNote = E.Check.empty();
    bool Met = IsNote ? hasNote(Found, E) : claim(Unclaimed, E);
    if (!Met && E.Needs <= Sees)
      Mismatches.push_back(llvm::formatv("missing: {0}:{1}: {2} with \"{3}\"",
                                         E.File, E.Line,
                                         IsNote ? "note" : E.Check, E.Text));
  }
  for (const Finding &F : Unclaimed)
    Mismatches.push_back((isAmong(KnownMisses, F)
                              ? "no longer missed; turn 'miss' into 'expect': "
                              : "unexpected: ") +
                         toString(F));
  return Mismatches;
}

std::vector<std::string> findDifferences(const std::vector<Finding> &Reference,
                                         const std::vector<Finding> &Found) {
  std::vector<std::string> Differences;
  std::vector<Finding> Unclaimed = Found;
  for (const Finding &F : Reference) {
    if (auto It = llvm::find(Unclaimed, F); It != Unclaimed.end())
      Unclaimed.erase(It);
    else
      Differences.push_back("missing: " + toString(F));
  }
  for (const Finding &F : Unclaimed)
    Differences.push_back("unexpected: " + toString(F));
  return Differences;
}

} // namespace lifecycle::test
